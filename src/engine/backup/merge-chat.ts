import { groupBy, isEqual, omitBy, orderBy } from 'es-toolkit';
import { mayTakeBack } from '../../distil/taking-back';
import type { SavedChat, SavedClaim } from '../../domain/backup';
import { markForRereading, type Chat, type Pause, type Turn } from '../../domain/chat';
import type { StoredClaim } from '../../domain/claim';
import { defaultAccount } from '../../domain/scope';
import { overlaps } from '../../text/range';
import { moveClaimsWithChat, queueUnread } from '../capture/branch';
import { sweepChatsAtCommit } from '../removal/commit-tasks';
import { applyTombstones } from '../removal/sweep';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { isWithdrawn, presenceCountOf, markRenewed, markWithdrawn, type ChatPart } from '../state/presence-counts';
import { isPausedAt } from '../state/pauses';
import type { State } from '../state/state';
import { withheld, withRepliesWithheld } from '../state/withheld';
import { mergeBranch, withPausesMarked } from './merge-branch';
import { mergeClaim } from './merge-claim';
import { mergeChatMetadata, newPauses } from './merge-chat-metadata';
import { copyTombstonesToAliases } from './sweep';

/** One store's copy of a chat and its claims. */
interface Side extends Transcript {
  storedClaims: StoredClaim[];
  /** The ids of the turns that this side has, or has claims from. */
  knownTurnIds: Set<string>;
}

const turnOf = ({ claim }: StoredClaim): string => claim.source!.turn;

function sideOf(chat: Chat, turns: Turn[], storedClaims: StoredClaim[], browserPauses: Pause[]): Side {
  const knownTurnIds = new Set([...turns.map(({ id }) => id), ...storedClaims.map(turnOf)]);
  return { chat, turns: withPausesMarked(turns, browserPauses), storedClaims, knownTurnIds };
}

/** Returns a test for a message that one side stored without knowing that the other had paused this chat. */
function pauseChecker(sides: Side[]): (id: string, at: number) => boolean {
  const missedPauses = sides.map((side, i) => newPauses(sides[1 - i]!.chat.pauses, side.chat.pauses));
  return (id, at) => sides.some((side, i) => !side.knownTurnIds.has(id) && isPausedAt(missedPauses[i]!, at));
}

/**
 * Withdraws the turns of the losing branch, and raises the counts of the winning turns so that other stores keep them.
 */
function livesAfter({ lives }: Chat, sides: Side[], candidates: Turn[], turns: Turn[]): Chat['lives'] {
  const keptIds = new Set(turns.map(({ id }) => id));
  const lost = candidates.filter(({ id }) => !keptIds.has(id));
  const partsOf = (some: Turn[]): ChatPart[] => some.flatMap(({ id }): ChatPart[] => [`turn/${id}`, `edit/${id}`]);
  if (lost.every(({ provisional }) => provisional)) return markWithdrawn(lives, partsOf(lost));
  const won = turns.filter(({ id }) => !sides.every(({ knownTurnIds }) => knownTurnIds.has(id)));
  const wonIds = new Set(won.map(({ id }) => id));
  const learned = sides.flatMap(({ storedClaims }) => storedClaims).filter((stored) => wonIds.has(turnOf(stored)));
  return markRenewed(markWithdrawn(lives, partsOf(lost)), [
    ...partsOf(won),
    ...learned.map(({ claim }): ChatPart => `claim/${claim.id}`),
  ]);
}

function mergeTranscripts(state: State, ours: Side, theirs: Side): Transcript {
  const chat = mergeChatMetadata(ours.chat, theirs.chat);
  const [ourTurns, theirTurns] = [ours, theirs].map(({ turns }) =>
    turns.filter(({ id }) => !isWithdrawn(chat.lives, `turn/${id}`)),
  ) as [Turn[], Turn[]];
  const wasSentInPause = pauseChecker([ours, theirs]);
  const hasOwnClaims = ours.storedClaims.length > 0;
  const turns = mergeBranch(ourTurns, theirTurns).map((turn) => {
    if (wasSentInPause(turn.id, turn.at)) return withheld(turn);
    // Read a new "just kidding" again here, so that it retracts what this store learned from the previous message.
    const mayRetract =
      hasOwnClaims && !ours.knownTurnIds.has(turn.id) && turn.role === 'user' && mayTakeBack(turn.text);
    return mayRetract ? markForRereading(turn) : turn;
  });
  const lives = livesAfter(chat, [ours, theirs], [...ourTurns, ...theirTurns], turns);
  const rest = turns.length > 0 ? { updatedAt: turns.at(-1)!.at } : ours.turns.length > 0 && { updatedAt: 0, url: '' };
  // A chat without turns has no title.
  const head = { ...chat, ...rest, lives, title: turns.length > 0 ? chat.title : '' };
  return applyTombstones(state, { chat: head, turns: withRepliesWithheld(turns) });
}

/** If two stores learned different claims from the same words, returns the ones to drop. Every store picks the same. */
function losingReadings(
  { lives }: Chat,
  ours: StoredClaim[],
  theirs: StoredClaim[],
  isOwned: (stored: StoredClaim) => boolean,
): StoredClaim[] {
  const byTurn = groupBy(ours, (stored) => `:${turnOf(stored)}`);
  const ranks: ((stored: StoredClaim) => unknown)[] = [
    isOwned,
    ({ claim }) => presenceCountOf(lives, `claim/${claim.id}`),
    ({ claim }) => !claim.undated,
    ({ claim }) => claim.confidence,
    ({ claim }) => claim.id,
  ];
  return theirs.flatMap((their) =>
    (byTurn[`:${turnOf(their)}`] ?? [])
      .filter(({ claim }) => overlaps(claim.source!.mark.letters, their.claim.source!.mark.letters))
      .map((our) => orderBy([our, their], ranks, ['asc'])[0]!),
  );
}

function mergeClaims(change: Change, claims: SavedClaim[], ours: Side, theirs: Side, merged: Transcript): void {
  const { graph } = change.state;
  const { key, lives } = merged.chat;
  const [turns, theirTurns] = [merged, theirs].map((one) => new Map(one.turns.map((turn) => [turn.id, turn])));
  const wasWithdrawn = ({ claim }: StoredClaim): boolean => isWithdrawn(lives, `claim/${claim.id}`);
  for (const saved of claims.filter(({ entry: stored, isOwned }) => isOwned || !wasWithdrawn(stored)))
    mergeClaim(change, saved, theirTurns!.get(turnOf(saved.entry)) ?? turns!.get(turnOf(saved.entry)));

  // The edit that makes a claim user-owned may arrive in a later record.
  const ownedThere = new Set(
    claims.flatMap(({ entry: stored, isOwned }) => (isOwned && !wasWithdrawn(stored) ? stored.claim.id : [])),
  );
  const isOwned = (stored: StoredClaim): boolean => graph.isUserOwned(stored) || ownedThere.has(stored.claim.id);
  const wasSentInPause = pauseChecker([ours, theirs]);
  function isGone(stored: StoredClaim): boolean {
    const [id, turn] = [turnOf(stored), turns!.get(turnOf(stored))];
    const isEmptied = turn ? turn.withheld && !turn.wasPaused : wasSentInPause(id, stored.claim.source!.mark.at);
    return wasWithdrawn(stored) || isWithdrawn(lives, `edit/${id}`) || Boolean(isEmptied);
  }
  graph.remove(graph.fromChat(key).filter((stored) => isGone(stored) && !isOwned(stored)));

  const notIn = (other: Side): StoredClaim[] => {
    const known = new Set(other.storedClaims.map(({ claim }) => claim.id));
    return graph.fromChat(key).filter(({ claim }) => !known.has(claim.id));
  };
  graph.remove(losingReadings(merged.chat, notIn(theirs), notIn(ours), isOwned).filter((stored) => !isOwned(stored)));
  moveClaimsWithChat(graph, notIn(theirs), ours.chat, merged.chat);
  moveClaimsWithChat(graph, notIn(ours), theirs.chat, merged.chat);
}

const withoutUndefined = (chat: Chat): Chat => omitBy(chat, (value) => value === undefined) as Chat;

/**
 * Marks a turn as read by our own reader. Browsers upgrade at different times, and an older reader must not remove what
 * a newer one learned.
 */
const asReadBy = (reader: string, turn: Turn): Turn => (turn.readBy ? { ...turn, readBy: reader } : turn);

/** Merges a chat and its claims in one transaction, so that no turn counts as read while its claims are missing. */
export async function mergeChat(change: Change, saved: SavedChat): Promise<void> {
  const { state } = change;
  const { profile, graph } = state;
  const { key } = saved.chat;
  const theirs = sideOf(
    { ...saved.chat, owner: saved.chat.owner || defaultAccount(profile), unreadAt: undefined },
    saved.turns.map(({ turn }) => (change.restoring ? turn : asReadBy(profile.reader, turn))),
    saved.claims.map(({ entry }) => entry),
    change.restoring?.pauses ?? [],
  );
  const stored = await state.chats.get(key);
  const ours = sideOf(stored?.chat ?? theirs.chat, stored?.turns ?? [], graph.fromChat(key), profile.pauses);
  const merged = mergeTranscripts(state, ours, theirs);
  copyTombstonesToAliases(state, merged.turns);
  mergeClaims(change, saved.claims, ours, theirs, merged);

  const hasReturned = graph.fromChat(key).some(({ claim }) => isWithdrawn(merged.chat.lives, `claim/${claim.id}`));
  if (
    hasReturned ||
    !isEqual([withoutUndefined(merged.chat), merged.turns], [stored && withoutUndefined(stored.chat), stored?.turns])
  ) {
    await change.saveChat({ chat: withoutUndefined(merged.chat), turns: merged.turns }, { isMerged: true });
    queueUnread(change, merged, merged.chat.updatedAt);
    change.notifyPages();
  }
  // The context of the merged claims may quote words that this store has forgotten.
  if (state.tombstones.size > 0) sweepChatsAtCommit(change, [key]);
}
