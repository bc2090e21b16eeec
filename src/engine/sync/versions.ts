// This store's record on a subject, with a hash that identifies its current state.
import type { SyncRecord } from '../../domain/backup';
import type { Group } from '../../domain/sync';
import type { Root } from '../../transfer/sync/file';
import { hashOf, treeOf } from '../../transfer/sync/pieces';
import { sharedPart } from '../backup/shared-part';
import { GROUP_SUBJECT } from './buckets';

export interface Version extends Omit<Root, 'tree'> {
  record: SyncRecord | Group;
}

export function versionOf(subject: string, live: Version['record'], retriever: string): Version {
  let vectors = 0;
  // Make a copy, because the store changes claims in place.
  const record = JSON.parse(JSON.stringify(live), (key, value: unknown) => {
    if (key === 'vector') vectors++;
    return value;
  });
  const shared = subject === GROUP_SUBJECT ? record : sharedPart(record);
  return { subject, version: hashOf(JSON.stringify(treeOf(shared, new Map()))), vectors, retriever, record };
}

/** Whether the folder's record is the same as ours and has at least as many vectors. */
export const covers = (root: Root, ours: Version): boolean =>
  root.version === ours.version && root.vectors >= ours.vectors;

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Whether `record` has any text that ours lacks. If not, any forgetting that affects it changes ours too. */
export function hasOtherTexts(record: SyncRecord, ours?: SyncRecord): boolean {
  const known = new Set(ours && textsIn(sharedPart(ours)));
  return textsIn(sharedPart(record)).some((text) => !known.has(text));
}
