import { isEqual, union } from 'es-toolkit';
import type { RequestRecord } from '../../domain/request';
import { defaultAccount } from '../../domain/scope';
import { recordsOf } from '../learning/requests/records';
import type { Change } from '../state/change';

/** Undo cancels a record by removing both fields. */
const isCancelled = ({ subject, erased }: RequestRecord): boolean => !subject && !erased;

function mergeRequest(ours: RequestRecord, theirs: RequestRecord): RequestRecord {
  const owner = ours.owner > theirs.owner ? ours.owner : theirs.owner;
  if (isCancelled(ours) || isCancelled(theirs))
    return { ...(isCancelled(ours) ? ours : { ...theirs, isSynced: ours.isSynced }), owner };
  const merged = { ...ours, owner, ...(theirs.isAmbiguous && { isAmbiguous: true }) };
  if (theirs.erased) merged.erased = union(ours.erased ?? [], theirs.erased);
  if (theirs.exceptAt) merged.exceptAt = union(ours.exceptAt ?? [], theirs.exceptAt);
  return merged;
}

/** A new or changed record is marked open, because it may match claims that only this store has. */
export function mergeRequests(change: Change, theirs: RequestRecord[]): void {
  const { profile, graph } = change.state;
  const isSynced = !change.restoring || undefined;
  const records = new Map(recordsOf(change.state).map((record) => [record.id, record]));
  const hasOwnClaims = graph.claimIndex.all().some((stored) => !stored.isSynced || !isSynced);
  let hasChanged = false;
  for (const record of theirs) {
    const ours = records.get(record.id);
    const merged = ours
      ? mergeRequest(ours, record)
      : { ...record, owner: record.owner || defaultAccount(profile), isSynced };
    if (isEqual(merged, ours)) continue;
    records.set(record.id, hasOwnClaims ? { ...merged, isOpen: true } : merged);
    hasChanged = true;
  }
  if (hasChanged) change.setProfile({ requests: [...records.values()] });
}
