// Applies tombstones to stored data. It works the same after a local forgetting and after a merge.
import { maxBy } from 'es-toolkit';
import type { Turn } from '../../domain/chat';
import type { Claim, StoredClaim } from '../../domain/claim';
import { stillApplies, type Tombstone } from '../../domain/tombstone';
import { overlaps } from '../../text/range';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { hasForgottenWord, withoutForgottenWords } from '../state/forgotten-words';
import { isPausedAt } from '../state/pauses';
import type { State } from '../state/state';
import { PERIODS } from '../state/tombstone-table';
import {
  addTombstone,
  covers,
  forgottenPeriods,
  appliesToStoredChat,
  tombstonesOn,
  tombstonesOnId,
  tombstonesOnMark,
  withoutForgotten,
} from '../state/tombstones';
import { withheld, withRepliesWithheld } from '../state/withheld';
import { applyRowTombstones } from './provisional-rows';

/**
 * The tombstones that cover a claim. Another store or model may have given it another id, so its words are checked too.
 */
export function tombstonesAgainst(
  state: State,
  claim: Claim,
  turn?: Turn,
  isStored = Boolean(state.graph.claimIndex.get(claim.id)),
): Tombstone[] {
  const { id, at, source, edits } = claim;
  const onOriginal = edits && !state.graph.claimIndex.get(edits) ? tombstonesOnId(state, 'claim', edits) : [];
  const periods = source ? state.tombstones.get(PERIODS) : [];
  const onChat = source
    ? tombstonesOnId(state, 'chat', source.chat).filter(({ spared }) => spared && !spared.includes(id))
    : [];
  const inMessage = (turn ? tombstonesOn(state, turn) : []).filter(
    ({ range }) => source && overlaps(range, source.mark.letters),
  );
  const onWords = source ? [...tombstonesOnMark(state, source.mark), ...inMessage] : [];
  return [
    ...[...tombstonesOnId(state, 'claim', id), ...periods, ...onChat]
      .filter((tombstone) => covers(tombstone, at))
      .filter(stillApplies(source?.mark.restored)),
    ...onOriginal.filter(({ keepsWords, spared }) => !keepsWords && spared && !spared.includes(id)),
    ...(hasForgottenWord(state, claim) ? [{ at }] : []),
    ...onWords.filter(appliesToStoredChat(isStored ? source?.chat : undefined)),
  ];
}

/**
 * Adds a tombstone on the claim's id, which its edits and sent-log lines refer to. It is not dated now, because it
 * would then also cover the same thing said again since.
 */
export function addClaimTombstone(state: State, { id, at }: Claim, against: Tombstone[]): void {
  const keepsWords = against.every((tombstone) => tombstone.keepsWords);
  const isLocal = against.every((tombstone) => tombstone.isLocal) || undefined;
  const known = tombstonesOnId(state, 'claim', id).filter((one) => isLocal || !one.isLocal);
  if (known.some((one) => keepsWords || !one.keepsWords)) return;
  addTombstone(state, 'claim', id, {
    at: Math.max(at, maxBy(against, (one) => one.at)!.at),
    spared: [],
    isBulk: against.every(({ isBulk }) => isBulk),
    keepsWords,
    isLocal,
  });
}

export function sweepClaims(state: State, storedClaims: StoredClaim[], turns: Turn[] = []): void {
  const byId = new Map<string | undefined, Turn>(turns.map((turn) => [turn.id, turn]));
  const covered = storedClaims.filter(({ claim }) => {
    const against = tombstonesAgainst(state, claim, byId.get(claim.source?.turn));
    if (against.length > 0) addClaimTombstone(state, claim, against);
    return against.length > 0;
  });
  state.graph.remove(covered);
  const edits = covered.flatMap(({ claim }) => state.graph.editsOf(claim.id));
  if (edits.length > 0) sweepClaims(state, edits);
}

/** Returns the chat without anything that tombstones cover, or the same object if they cover nothing. */
export function applyTombstones(state: State, transcript: Transcript): Transcript {
  const periods = forgottenPeriods(state, transcript.chat.key);
  const left = transcript.turns.map((turn) =>
    isPausedAt(turn.restored ? forgottenPeriods(state, transcript.chat.key, turn.restored) : periods, turn.at)
      ? withheld(turn)
      : withoutForgotten(state, turn, transcript.chat.key),
  );
  const { chat, turns } = withoutForgottenWords(state, { ...transcript, turns: withRepliesWithheld(left) });
  return chat === transcript.chat && turns.every((turn, i) => turn === transcript.turns[i])
    ? transcript
    : { chat, turns };
}

export async function sweepChat(change: Change, key: string): Promise<void> {
  const { state } = change;
  const before = await state.chats.get(key);
  if (before) applyRowTombstones(change, before);
  sweepClaims(state, state.graph.fromChat(key), before?.turns);
  const after = before && applyTombstones(state, before);
  if (!after || after === before) return;
  const emptied = new Set(
    after.turns.filter((turn, i) => turn.withheld && !before.turns[i]!.withheld).map(({ id }) => id),
  );
  state.graph.remove(
    state.graph
      .fromChat(key)
      .filter((stored) => emptied.has(stored.claim.source!.turn) && !state.graph.isUserOwned(stored)),
  );
  await change.saveChat(after);
  change.notifyPages();
}
