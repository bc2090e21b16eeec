// This store's record on a subject, with a hash that identifies its current state.
import type { SyncRecord } from '../../domain/backup';
import type { SyncGroup } from '../../domain/sync';
import type { RecordRoot } from '../../transfer/sync/file';
import { hashOf, treeOf } from '../../transfer/sync/pieces';
import { comparablePart } from '../backup/comparable-part';
import { GROUP_SUBJECT } from './buckets';

export interface RecordVersion extends Omit<RecordRoot, 'tree'> {
  record: SyncRecord | SyncGroup;
}

export function recordVersionOf(subject: string, live: RecordVersion['record'], retriever: string): RecordVersion {
  let vectors = 0;
  // Make a copy, because the store changes claims in place.
  const record = JSON.parse(JSON.stringify(live), (key, value: unknown) => {
    if (key === 'vector') vectors++;
    return value;
  });
  const shared = subject === GROUP_SUBJECT ? record : comparablePart(record);
  return { subject, version: hashOf(JSON.stringify(treeOf(shared, new Map()))), vectors, retriever, record };
}

/** Whether the folder's record is the same as ours and has at least as many vectors. */
export const isUpToDate = (root: RecordRoot, ours: RecordVersion): boolean =>
  root.version === ours.version && root.vectors >= ours.vectors;

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Whether `record` has any text that ours lacks. If not, any forgetting that affects it changes ours too. */
export function hasOtherTexts(record: SyncRecord, ours?: SyncRecord): boolean {
  const known = new Set(ours && textsIn(comparablePart(ours)));
  return textsIn(comparablePart(record)).some((text) => !known.has(text));
}
