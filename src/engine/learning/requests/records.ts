// The dated records of requests, and the claims that are held back for them.
import { difference, union } from 'es-toolkit';
import type { Turn } from '../../../domain/chat';
import type { Action, Claim, StoredClaim } from '../../../domain/claim';
import type { RequestRecord } from '../../../domain/request';
import { isShared, sameScope } from '../../../domain/scope';
import type { Change } from '../../state/change';
import type { Transcript } from '../../state/chats';
import { scopesVisibleFrom } from '../../state/scopes';
import type { State } from '../../state/state';
import { addTombstone, tombstonesOnId } from '../../state/tombstones';
import { matcherFor, signsText, type Match } from './subjects';

const MAX_SIGNS = 20;

export const recordsOf = ({ profile }: State): RequestRecord[] => profile.requests ?? [];

export function saveRecord(change: Change, record: RequestRecord): void {
  change.setProfile({ requests: [...recordsOf(change.state).filter(({ id }) => id !== record.id), record] });
}

export const newRecord = ({ state }: Change, { chat, turns }: Transcript, turn: Turn): RequestRecord => ({
  id: crypto.randomUUID(),
  at: turn.at,
  owner: chat.owner,
  space: chat.space,
  chat: chat.key,
  turn: turn.id,
  row: turn.provisional ? turns.findIndex(({ id }) => id === turn.id) : undefined,
  retriever: state.graph.claimIndex.versions.retriever,
});

export const hasRecord = (state: State, { chat, turns }: Transcript, turn: Turn): boolean =>
  recordsOf(state).some(
    ({ chat: key, turn: id, row }) =>
      key === chat.key && (id === turn.id || (row !== undefined && !turn.provisional && turns[row]?.id === turn.id)),
  );

/** Whether the user has kept, pinned or rewritten the claim's memory since the request. */
function isKeptSince({ graph }: State, stored: StoredClaim, { at }: RequestRecord): boolean {
  const versions = graph.memories.find(stored.claim.id)?.claims ?? [stored.claim];
  const keeps = (action: Action): boolean =>
    action.at >= at && ['release', 'approve', 'confirm', 'pin', 'restore'].includes(action.type);
  return versions.some(
    (claim) => (claim.edits && claim.at > at) || graph.claimIndex.get(claim.id)!.actions.some(keeps),
  );
}

/**
 * Only the browser that made the request or the claim decides whether they match. Other browsers would decide much
 * later, when the claim may have been moved or its account linked.
 */
export const isDecidedHere = (record: RequestRecord, stored: StoredClaim): boolean =>
  !(record.isSynced && stored.isSynced);

/** The claims that a record may mean, the most similar first. */
export function matchesOf(state: State, record: RequestRecord, claims: StoredClaim[]): (Match & { isKept: boolean })[] {
  const older = claims.filter(
    (stored) => (stored.claim.at <= record.at || stored.claim.undated) && isDecidedHere(record, stored),
  );
  if (older.length === 0 || (!record.subject && !record.erased)) return [];
  const { claimIndex } = state.graph;
  const scopes = [record, ...scopesVisibleFrom(state.profile, record)].filter(({ space }) => !isShared(space));
  const isComparable = record.retriever === claimIndex.versions.retriever;
  const match = matcherFor(record, ({ claim }) => (isComparable ? claimIndex.vectorOf(claim.id) : undefined));
  const exceptAt = new Set(record.exceptAt);
  const wasLeft = ({ at, source }: Claim): boolean =>
    exceptAt.has(at) || (source?.mark.restored?.at ?? -1) >= record.at;
  return older
    .filter(({ claim }) => scopes.some((scope) => sameScope(scope, claim)))
    .flatMap((stored) => match(stored) ?? [])
    .filter(({ isClear, stored }) => isClear || !wasLeft(stored.claim))
    .map((found) => ({ ...found, isKept: isKeptSince(state, found.stored, record) }))
    .toSorted((a, b) => b.similarity - a.similarity);
}

/** Adds these claims' vector signs to the record, to recognise the same facts in other words. Call this before erasing them. */
export function withErased(state: State, record: RequestRecord, claims: StoredClaim[]): RequestRecord {
  const { claimIndex } = state.graph;
  const signs = claims
    .flatMap(({ claim }) => claimIndex.vectorOf(claim.id) ?? [])
    .slice(0, MAX_SIGNS)
    .map(signsText);
  const erasing = { ...record, erased: union(record.erased ?? [], signs).slice(0, MAX_SIGNS) };
  const near = matchesOf(state, erasing, difference(claimIndex.all(), claims));
  return {
    ...erasing,
    exceptAt: union(
      record.exceptAt ?? [],
      near.map(({ stored }) => stored.claim.at),
    ),
  };
}

/** All holds of a request share the request's id, so a single hold's id includes the claim's id. */
export const holdId = (record: string, claim: string): string => `${record}/${claim}`;

const isHoldOf = (record: Pick<RequestRecord, 'id'>) => (action: Action) =>
  action.type === 'hold' && action.id === record.id;

export const heldFor = ({ graph }: State, record: Pick<RequestRecord, 'id'>): StoredClaim[] =>
  graph.claimIndex.all().filter(({ actions }) => actions.some(isHoldOf(record)));

/** Held claims are not sent until the user has answered, on the page or in Review. */
export function hold(state: State, record: RequestRecord, claims: StoredClaim[]): void {
  const { graph } = state;
  for (const stored of claims.filter(({ actions }) => !actions.some(isHoldOf(record)))) {
    if (tombstonesOnId(state, 'action', holdId(record.id, stored.claim.id)).length > 0) continue;
    const at = Math.max(record.at, stored.claim.at);
    graph.update(stored, { actions: [...stored.actions, { type: 'hold', id: record.id, at }] });
  }
}

/** For claims that the request turns out not to mean. */
export function removeHolds(state: State, record: RequestRecord, claims: StoredClaim[]): void {
  for (const stored of claims.filter(({ actions }) => actions.some(isHoldOf(record)))) {
    state.graph.update(stored, { actions: stored.actions.filter((one) => !isHoldOf(record)(one)) });
    // Without a tombstone, sync would bring the hold back from another browser.
    if (state.profile.group) addTombstone(state, 'action', holdId(record.id, stored.claim.id), { at: record.at });
  }
}

/** For claims that the user has chosen to keep. */
export function release({ state, now }: Change, claims: StoredClaim[]): void {
  const id = crypto.randomUUID();
  for (const stored of claims) {
    const at = Math.max(now, ...stored.actions.map((action) => action.at));
    state.graph.update(stored, { actions: [...stored.actions, { type: 'release', id, at }] });
  }
}

/** A claim may arrive after a later request to forget it, since an import reads the newest chat first. */
export function holdLateClaims(change: Change, claims: StoredClaim[], isReadAgain: boolean): void {
  if (claims.length === 0) return;
  for (const record of recordsOf(change.state)) {
    const matches = matchesOf(change.state, record, claims).filter(
      ({ isClear, isKept }) => !isKept && (isClear || !isReadAgain),
    );
    if (matches.length === 0) continue;
    hold(
      change.state,
      record,
      matches.map(({ stored }) => stored),
    );
    // The user decides about claims that a new reader finds, because the request was settled long ago.
    if (!record.isOpen && !isReadAgain) saveRecord(change, { ...record, isOpen: true });
  }
}

/** After a merge, the requests of each store may apply to the claims of the other. */
export function reopenRecords(change: Change, isMeant: (record: RequestRecord) => boolean): void {
  const records = recordsOf(change.state);
  if (records.some((record) => !record.isOpen && isMeant(record)))
    change.setProfile({ requests: records.map((record) => (isMeant(record) ? { ...record, isOpen: true } : record)) });
}
