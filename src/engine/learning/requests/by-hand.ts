// Forgetting by hand leaves a record too. An import or another browser may yet bring the same thing in other words.
import { groupBy, pick } from 'es-toolkit';
import type { StoredClaim } from '../../../domain/claim';
import { isShared } from '../../../domain/scope';
import type { Change } from '../../state/change';
import { heldFor, recordsOf, removeHolds, saveRecord, withErased } from './records';

/** Call it before the claims go. Returns what takes the records back. */
export function recordForgetting(change: Change, storedClaims: StoredClaim[]): (undoing: Change) => void {
  const { state, now } = change;
  // A record knows a claim by its vector alone.
  const own = storedClaims.filter(({ claim }) => !isShared(claim.space) && state.graph.claimIndex.vectorOf(claim.id));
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
