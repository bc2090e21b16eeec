// Decides which stored claims a request to forget a subject means. This runs for a new request, and again when older
// claims arrive later.
import { difference, partition, uniqBy } from 'es-toolkit';
import type { StoredClaim } from '../../../domain/claim';
import type { RequestRecord } from '../../../domain/request';
import type { Context } from '../../context';
import type { Change } from '../../state/change';
import type { State } from '../../state/state';
import { erase, withHistory } from './erase';
import { heldFor, hold, isDecidedHere, matchesOf, recordsOf, removeHolds, saveRecord } from './records';
import type { Match } from './subjects';

const MAX_ASKED_ABOUT = 5;
/** Limits the work of one change: each request is compared with every claim. */
const SETTLED_AT_ONCE = 5;

/** An id that a memory shares with its earlier versions: the id of the latest version. */
function latestIdOf({ graph }: State, { claim }: StoredClaim): string {
  let memory = graph.memories.find(claim.id);
  while (memory?.replacedBy) memory = graph.memories.find(memory.replacedBy);
  return memory?.id ?? claim.id;
}

/** The clear matches if there are any, and otherwise the nearest few. */
export function likeliest<Found extends Match>(state: State, matches: Found[]): Found[] {
  const clear = matches.filter(({ isClear }) => isClear);
  const distinct = (found: Found[]): Found[] => uniqBy(found, ({ stored }) => latestIdOf(state, stored));
  return clear.length > 0 ? distinct(clear) : distinct(matches).slice(0, MAX_ASKED_ABOUT);
}

/** The claim that its memory shows now, or the claim itself if it has no memory yet. */
export const currentClaimOf = (state: State, stored: StoredClaim): StoredClaim =>
  state.graph.claimIndex.get(state.graph.memories.find(latestIdOf(state, stored))?.lead ?? '') ?? stored;

/** Erases the clear matches and returns undefined, or else holds the possible matches and returns them. */
export async function settle(
  change: Change,
  record: RequestRecord,
  isLive: boolean,
): Promise<StoredClaim[] | undefined> {
  const { state } = change;
  const matches = matchesOf(state, record, state.graph.claimIndex.all());
  const likely = likeliest(state, matches);
  const meant = matches.filter(({ isClear, isKept }) => isClear && !isKept).map(({ stored }) => stored);
  // A typed memory is dated by its browser's clock, so after sync it may wrongly look older than the request.
  const [doubtful, clear] = partition(meant, ({ claim }) => !isLive && Boolean(state.profile.group) && !claim.source);
  const isAmbiguous = record.isAmbiguous || (!record.subject?.isWide && likely.length > 1 && likely[0]!.isClear);
  const mayErase = record.subject?.isWide || (!record.erased && !isAmbiguous);
  const earlyHolds = record.erased ? [] : heldFor(state, record).filter((stored) => isDecidedHere(record, stored));
  // Similar claims that arrived after the erasure, for example from another browser, may be the same fact in other words.
  const late = record.exceptAt ? matches.filter(({ isClear, isKept }) => !isClear && !isKept) : [];
  hold(
    state,
    record,
    late.map(({ stored }) => stored),
  );

  if (clear.length > 0 && mayErase) {
    removeHolds(
      state,
      record,
      difference(earlyHolds, doubtful).filter(({ claim }) => !claim.undated),
    );
    hold(state, record, doubtful);
    await erase(change, record, { reach: 'subject', claims: withHistory(state, clear, record.at), isLive });
    return undefined;
  }
  const toAskAbout = likely
    .filter(({ isClear, isKept }) => !isKept && (isClear || !record.erased))
    .map(({ stored }) =>
      currentClaimOf(state, stored).claim.at <= record.at ? currentClaimOf(state, stored) : stored,
    );
  // A different retriever cannot check the old holds, so they stay.
  if (record.retriever === state.graph.claimIndex.versions.retriever)
    removeHolds(state, record, difference(earlyHolds, toAskAbout));
  hold(state, record, toAskAbout);
  saveRecord(change, { ...record, isAmbiguous, isOpen: undefined });
  return toAskAbout;
}

/** Call this when every chat has been read. Returns whether there was any work. */
export async function settleOpenRequests(context: Context): Promise<boolean> {
  const state = await context.state();
  if (state.profile.restoring || !recordsOf(state).some(({ isOpen }) => isOpen)) return false;
  await context.change(async (change) => {
    const open = recordsOf(change.state).filter(({ isOpen }) => isOpen);
    for (const record of open.toSorted((a, b) => a.at - b.at).slice(0, SETTLED_AT_ONCE))
      await settle(change, record, false);
  });
  return true;
}
