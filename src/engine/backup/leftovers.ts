// Decides what a sync file may keep of a record that has been merged. This store can hold less than the record without
// anything being forgotten, because retention and the choice to sync chats and the sent log can differ between
// browsers.
import { isEqual } from 'es-toolkit';
import type { SavedChat, SavedClaim, SavedSent, SyncRecord } from '../../domain/backup';
import type { Turn } from '../../domain/chat';
import { includesVersion } from '../../domain/version';
import type { SyncOptions } from '../../domain/sync';
import { BLANK } from '../../text/letters';
import type { Profile } from '../../store/tables';
import { quotesForgottenWord } from '../removal/contexts';
import { createSentCleaner } from '../removal/sent-log';
import { applyTombstones, tombstonesAgainst } from '../removal/sweep';
import { hasLeftSpace, adaptSharedClaim } from '../sharing/merge-shares';
import type { Change } from '../state/change';
import { choicesIn, versionsOf, type ProfileChoices } from '../state/choices';
import { isWithdrawn } from '../state/presence-counts';
import type { State } from '../state/state';
import { tombstonesOn } from '../state/tombstones';
import { withheld, withRepliesWithheld } from '../state/withheld';
import { mergeTurn } from './merge-branch';

/**
 * Returns the same object if nothing is forgotten, and undefined if the whole claim is. `lost` has ids of turns that
 * lost words.
 */
function claimWithoutForgotten(
  state: State,
  saved: SavedClaim,
  turn?: Turn,
  lost?: Set<string>,
): SavedClaim | undefined {
  const { claim } = saved.entry;
  const ours = state.graph.claimIndex.get(claim.id)?.claim;
  const isForgotten = (): boolean =>
    !adaptSharedClaim(state, claim) || tombstonesAgainst(state, claim, turn, true).some(({ isLocal }) => !isLocal);
  if (!ours && isForgotten()) return undefined;
  if (!claim.context || claim.context.lost) return saved;
  const hasLostContext =
    ours && !ours.context?.isLocal
      ? ours.context?.lost
      : quotesForgottenWord(state, claim) || claim.context.turns?.some((id) => lost?.has(id));
  const entry = { ...saved.entry, claim: { ...claim, context: { lost: true } } };
  return hasLostContext ? { ...saved, entry, vector: undefined } : saved;
}

async function chatWithoutForgotten(state: State, saved: SavedChat): Promise<SavedChat> {
  const stored = await state.chats.get(saved.chat.key);
  const { lives, retitledAt = 0, title = '' } = { ...stored?.chat };
  const ours = new Map(stored?.turns.map((turn) => [turn.id, turn]));
  const theirs = new Map(saved.turns.map((one) => [one.turn.id, one]));
  function withOurBlanks(turn: Turn): Turn {
    const our = ours.get(turn.id);
    const merged = our && turn.text && our.text !== turn.text ? mergeTurn(turn, our) : turn;
    if (merged.withheld) return withheld(turn, turn.wasPaused);
    return merged !== turn && merged.text.includes(BLANK) ? merged : turn;
  }
  const left = saved.turns.flatMap(({ turn }) => (isWithdrawn(lives, `turn/${turn.id}`) ? [] : withOurBlanks(turn)));
  const isRetitled = retitledAt > (saved.chat.retitledAt ?? 0);
  const head = { ...saved.chat, ...(isRetitled && { title, retitledAt }) };
  const { chat, turns } = applyTombstones(state, { chat: head, turns: withRepliesWithheld(left) });

  const now = new Map(turns.map((turn) => [turn.id, turn]));
  const hasLostWords = ({ turn }: SavedChat['turns'][number]): boolean => (now.get(turn.id)?.text ?? '') !== turn.text;
  const hasTombstone = (turn: Turn): boolean => tombstonesOn(state, turn).some(({ isLocal }) => !isLocal);
  const lost = new Set(saved.turns.flatMap((one) => (hasLostWords(one) || hasTombstone(one.turn) ? one.turn.id : [])));
  const claims = saved.claims.flatMap((one) => {
    const { id, source } = one.entry.claim;
    const wasWithdrawn = isWithdrawn(lives, `claim/${id}`) && !state.graph.claimIndex.get(id);
    return (!wasWithdrawn && claimWithoutForgotten(state, one, theirs.get(source!.turn)?.turn, lost)) || [];
  });
  const kept = { ...chat, title: turns.length > 0 && !turns[0]!.withheld ? chat.title : '' };
  const isUnchanged =
    (!saved.chat.title || kept.title === saved.chat.title) &&
    !saved.turns.some(hasLostWords) &&
    saved.claims.every((one, i) => one === claims[i]);
  if (isUnchanged) return saved;
  // Drop the vector of any text that lost words, because the vector still encodes them.
  const withVectors = turns.map((turn) =>
    hasLostWords(theirs.get(turn.id)!) ? { turn } : { ...theirs.get(turn.id), turn },
  );
  return { type: 'chat', chat: kept, turns: withVectors, claims };
}

async function sentWithoutForgotten({ state, store }: Change, saved: SavedSent): Promise<SavedSent | undefined> {
  if ((await store.get('sent', saved.key))?.block === saved.value.block) return saved;
  const value = createSentCleaner(state, { isQuoteLost: () => false, blanksWords: true })(saved.key, saved.value);
  return value && (value.block === saved.value.block ? saved : { ...saved, value });
}

/** Whether the record has a choice that was changed later. The change may have erased a name or a never-list word. */
function hasOverruledChoice({ profile }: State, theirs: ProfileChoices, versions: Profile['versions'] = {}): boolean {
  const [ours, ourVersions] = [choicesIn(profile), versionsOf(profile)];
  return [...choicesIn(theirs)].some(
    ([key, value]) => !isEqual(value, ours.get(key)) && includesVersion(ourVersions[key], versions[key]),
  );
}

/** Whether a record contains words that the user has forgotten, withheld or removed. */
export async function containsForgotten(change: Change, record: SyncRecord): Promise<boolean> {
  const { state } = change;
  switch (record.type) {
    case 'profile':
      return hasOverruledChoice(state, record, record.versions);
    case 'share':
      return (
        hasLeftSpace(state, record.space) ||
        hasOverruledChoice(state, { settings: {}, owners: [], spaces: [record.space] }, record.versions) ||
        record.claims.some((one) => claimWithoutForgotten(state, one) !== one)
      );
    case 'chat':
      return (await chatWithoutForgotten(state, record)) !== record;
    case 'claim':
      return claimWithoutForgotten(state, record) !== record;
    case 'sent':
      return (await sentWithoutForgotten(change, record)) !== record;
    case 'tombstones':
      return false;
  }
}

/** Whether this store has the claim with everything that the saved copy has. */
function isFullyStored({ graph }: State, { entry: stored }: SavedClaim): boolean {
  const ours = graph.claimIndex.get(stored.claim.id)?.claim;
  return ours !== undefined && !(ours.context?.isLocal && !stored.claim.context?.lost);
}

/** The part of a record that this store's own record lacks and that is not forgotten. */
export async function leftoverOf(
  change: Change,
  record: SyncRecord,
  options: SyncOptions,
): Promise<SyncRecord | undefined> {
  const { state, store } = change;
  if (record.type === 'chat') {
    const left = await chatWithoutForgotten(state, record);
    const stored = await state.chats.get(record.chat.key);
    const ours = new Set(options.chats ? stored?.turns.map(({ id }) => id) : []);
    const turns = left.turns.every(({ turn }) => ours.has(turn.id)) ? [] : left.turns;
    const claims = left.claims.filter((one) => !isFullyStored(state, one));
    const chat = turns.length > 0 ? left.chat : { ...left.chat, title: '' };
    return turns.length + claims.length > 0 ? { ...left, chat, turns, claims } : undefined;
  }
  if (record.type === 'claim') {
    const left = claimWithoutForgotten(state, record);
    return left && !isFullyStored(state, left) ? { ...left, type: 'claim' } : undefined;
  }
  if (record.type !== 'sent') return undefined;
  const left = await sentWithoutForgotten(change, record);
  return options.sent && (await store.get('sent', record.key))?.block === left?.value.block ? undefined : left;
}
