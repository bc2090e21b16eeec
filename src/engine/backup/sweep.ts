// Applies tombstones from another store, so that what was forgotten or undone there is removed here too.
import type { Turn } from '../../domain/chat';
import type { StoredClaim } from '../../domain/claim';
import { hintOf } from '../../domain/tombstone';
import { sweepAtCommit, sweepChatsAtCommit, sweepWordsAtCommit } from '../removal/commit-tasks';
import { sweepClaims } from '../removal/sweep';
import { removeLeftShares } from '../sharing/merge-shares';
import type { Change } from '../state/change';
import type { State } from '../state/state';
import { PERIODS } from '../state/tombstone-table';
import { covers, fingerprintsOf } from '../state/tombstones';
import { actionsNotUndone } from './merge-claim';
import { withChatsPrefetched } from './read-ahead';

const CHATS_PER_BATCH = 100;

/**
 * Copies a turn's tombstones to all its fingerprints. Copies of the turn, and claims without their chat, may know only
 * one.
 */
export function copyTombstonesToAliases(state: State, turns: Turn[]): void {
  for (const turn of state.tombstones.size > 0 && state.profile.otherKeys?.length ? turns : []) {
    const fingerprints = fingerprintsOf(state, turn);
    for (const tombstone of fingerprints.flatMap((one) => state.tombstones.get(one)))
      for (const one of fingerprints) state.tombstones.add(one, tombstone);
  }
}

function sweepClaimsAndActions(change: Change, storedClaims: StoredClaim[]): void {
  const { state } = change;
  for (const stored of storedClaims) {
    const actions = actionsNotUndone(state, stored);
    if (actions.length < stored.actions.length) state.graph.update(stored, { actions });
  }
  sweepClaims(state, storedClaims);
}

async function sweepChats(change: Change, keys: string[]): Promise<void> {
  const { state } = change;
  for (const key of withChatsPrefetched(state.chats, keys, (one) => one))
    copyTombstonesToAliases(state, (await state.chats.get(key))?.turns ?? []);
  sweepChatsAtCommit(change, keys);
}

/** Starts a sweep of the whole store. It runs over many changes, and resumes if the background is killed. */
export const startFullSweep = (change: Change): void => change.setProfile({ sweptUpTo: '' });

/** Applies the tombstones that this change added. It reads only the chats that their hints match. */
export async function applyNewTombstones(change: Change): Promise<void> {
  const { tombstones, graph, chats } = change.state;
  if (tombstones.added.length === 0) return;
  const periods = tombstones.added.flatMap(([key, tombstone]) => (key === PERIODS ? tombstone : []));
  const hints = new Set(tombstones.added.flatMap(([key, { hint }]) => (key === PERIODS ? [] : [hint])));
  // A tombstone without a hint needs a full sweep. It is either a forgotten word or from format 1.
  if (hints.has(undefined)) startFullSweep(change);
  const matchesHint = (id?: string): boolean => id !== undefined && hints.has(hintOf(id));
  const hinted = [...(await chats.all()).values()].filter(
    ({ key, updatedAt }) => matchesHint(key) || periods.some(({ from = 0 }) => updatedAt >= from),
  );
  await sweepChats(
    change,
    hinted.map(({ key }) => key),
  );

  const messages = new Set(tombstones.added.map(([key]) => key));
  const storedClaims = graph.claimIndex
    .all()
    .filter(
      ({ claim: { id, edits, source, at }, actions }) =>
        matchesHint(id) ||
        matchesHint(edits) ||
        actions.some((action) => matchesHint(action.id)) ||
        (source && (messages.has(source.mark.fingerprint) || periods.some((period) => covers(period, at)))),
    );
  sweepAtCommit(
    change,
    storedClaims.flatMap(({ claim }) => claim.source?.chat ?? []),
  );
  sweepClaimsAndActions(change, storedClaims);
  removeLeftShares(change);
}

/** Runs one step of the full sweep. Returns false if no sweep is running. */
export async function continueFullSweep(change: Change): Promise<boolean> {
  const { chats, profile, graph } = change.state;
  const last = profile.sweptUpTo;
  if (last === undefined) return false;
  const keys = [...(await chats.all()).keys()]
    .filter((key) => key > last)
    .toSorted()
    .slice(0, CHATS_PER_BATCH);
  await sweepChats(change, keys);
  change.setProfile({ sweptUpTo: keys.at(-1) });
  if (keys.length > 0) return true;
  sweepClaimsAndActions(change, graph.claimIndex.all());
  sweepWordsAtCommit(change);
  removeLeftShares(change);
  return true;
}
