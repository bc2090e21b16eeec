import type { BackupRecord } from '../../domain/backup';
import type { Source } from '../../domain/claim';
import { withKeptClaimsExcepted } from '../../domain/tombstone';

/** Returns a function that upgrades each record of a file in turn. It relies on tombstones coming after all claims. */
export function upgraderOfFormat1(): (record: BackupRecord) => BackupRecord {
  const kept = new Map<string, Source['mark'][]>();
  return (record) => {
    if (record.type === 'tombstones')
      return { ...record, value: record.value.map((one) => withKeptClaimsExcepted(one, kept.get(record.key))) };
    const claims = record.type === 'chat' ? record.claims : record.type === 'claim' ? [record] : [];
    for (const mark of claims.flatMap(({ entry: stored }) => stored.claim.source?.mark ?? []))
      kept.set(mark.fingerprint, [...(kept.get(mark.fingerprint) ?? []), mark]);
    return record;
  };
}
