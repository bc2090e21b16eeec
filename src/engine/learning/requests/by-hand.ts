// Forgetting a memory by hand also leaves a request record, because an import or another browser may later bring the
// same fact in other words.
import { groupBy, pick } from 'es-toolkit';
import type { StoredClaim } from '../../../domain/claim';
import { isShared } from '../../../domain/scope';
import type { Change } from '../../state/change';
import { heldFor, recordsOf, removeHolds, saveRecord, withErased } from './records';

/** Call this before the claims are removed. Returns a function that removes the records again. */
export function recordForgetting(change: Change, claims: StoredClaim[]): (undoing: Change) => void {
  const { state, now } = change;
  // A record identifies a claim only by its vector.
  const own = claims.filter(({ claim }) => !isShared(claim.space) && state.graph.claimIndex.vectorOf(claim.id));
  const records = Object.values(groupBy(own, ({ claim }) => `${claim.owner}/${claim.space}`)).map((group) => {
    const scope = pick(group[0]!.claim, ['owner', 'space']);
    const { retriever } = state.graph.claimIndex.versions;
    return withErased(state, { ...scope, id: crypto.randomUUID(), at: now, chat: '', turn: '', retriever }, group);
  });
  for (const record of records) saveRecord(change, record);
  return (undoing) => {
    for (const record of records) removeHolds(undoing.state, record, heldFor(undoing.state, record));
    const left = recordsOf(undoing.state).filter(({ id }) => !records.some((record) => record.id === id));
    undoing.setProfile({ requests: left.length > 0 ? left : undefined });
  };
}
