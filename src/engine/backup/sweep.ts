// What was forgotten or undone in another store goes from this one too.
import type { Turn } from '../../domain/chat';
import type { StoredClaim } from '../../domain/claim';
import { hintOf } from '../../domain/tombstone';
import { sweepAtCommit, sweepChatsAtCommit, sweepWordsAtCommit } from '../removal/pending';
import { sweepClaims } from '../removal/sweep';
import { followLeaving } from '../sharing/restore';
import type { Change } from '../state/change';
import type { State } from '../state/state';
import { PERIODS } from '../state/tombstone-table';
import { covers, fingerprintsOf } from '../state/tombstones';
import { withoutUndone } from './merge-claim';
import { readingAhead } from './read-ahead';

const CHATS_AT_ONCE = 100;

/** A turn shows which fingerprints mean one message. Its copies, and claims without their chat, may know only one of them. */
export function shareTombstones(state: State, turns: Turn[]): void {
  for (const turn of state.tombstones.size > 0 && state.profile.otherKeys?.length ? turns : []) {
    const fingerprints = fingerprintsOf(state, turn);
    for (const tombstone of fingerprints.flatMap((one) => state.tombstones.get(one)))
      for (const one of fingerprints) state.tombstones.add(one, tombstone);
  }
}

function sweepEntries(change: Change, storedClaims: StoredClaim[]): void {
  const { state } = change;
  for (const stored of storedClaims) {
    const actions = withoutUndone(state, stored);
    if (actions.length < stored.actions.length) state.graph.update(stored, { actions });
  }
  sweepClaims(state, storedClaims);
}

async function sweepChats(change: Change, keys: string[]): Promise<void> {
  const { state } = change;
  for (const key of readingAhead(state.chats, keys, (one) => one))
    shareTombstones(state, (await state.chats.get(key))?.turns ?? []);
  sweepChatsAtCommit(change, keys);
}

/** It takes many changes, and goes on after a kill. */
export const sweepEverything = (change: Change): void => change.setProfile({ sweptUpTo: 0 });

/** Applies the tombstones that this change has taken in, reading only the chats that they point to. */
export async function followTombstones(change: Change): Promise<void> {
  const { tombstones, graph, chats } = change.state;
  if (tombstones.added.length === 0) return;
  const periods = tombstones.added.flatMap(([key, tombstone]) => (key === PERIODS ? tombstone : []));
  const hints = new Set(tombstones.added.flatMap(([key, { hint }]) => (key === PERIODS ? [] : [hint])));
  // A word may be anywhere, and format 1 gave no hints.
  if (hints.has(undefined)) sweepEverything(change);
  const isMeant = (id?: string): boolean => id !== undefined && hints.has(hintOf(id));
  const meant = [...(await chats.all()).values()].filter(
    ({ key, updatedAt }) => isMeant(key) || periods.some(({ from = 0 }) => updatedAt >= from),
  );
  await sweepChats(
    change,
    meant.map(({ key }) => key),
  );

  const messages = new Set(tombstones.added.map(([key]) => key));
  const storedClaims = graph.claimIndex
    .all()
    .filter(
      ({ claim: { id, edits, source, at }, actions }) =>
        isMeant(id) ||
        isMeant(edits) ||
        actions.some((action) => isMeant(action.id)) ||
        (source && (messages.has(source.mark.fingerprint) || periods.some((period) => covers(period, at)))),
    );
  sweepAtCommit(
    change,
    storedClaims.flatMap(({ claim }) => claim.source?.chat ?? []),
  );
  sweepEntries(change, storedClaims);
  followLeaving(change);
}

/** Does one step of `sweepEverything`, and says whether there was one to do. */
export async function sweepSome(change: Change): Promise<boolean> {
  const { chats, profile, graph } = change.state;
  const from = profile.sweptUpTo;
  if (from === undefined) return false;
  const keys = [...(await chats.all()).keys()].toSorted().slice(from, from + CHATS_AT_ONCE);
  await sweepChats(change, keys);
  change.setProfile({ sweptUpTo: keys.length > 0 ? from + keys.length : undefined });
  if (keys.length > 0) return true;
  sweepEntries(change, graph.claimIndex.all());
  sweepWordsAtCommit(change);
  followLeaving(change);
  return true;
}
