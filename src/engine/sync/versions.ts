// A record as this store has it, and what tells it from other states of the same subject.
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
  // A copy, since the store changes claims in place.
  const record = JSON.parse(JSON.stringify(live), (key, value: unknown) => {
    if (key === 'vector') vectors++;
    return value;
  });
  const shared = subject === GROUP_SUBJECT ? record : sharedPart(record);
  return { subject, version: hashOf(JSON.stringify(treeOf(shared, new Map()))), vectors, retriever, record };
}

/** Whether the folder's record is as good as ours. */
export const covers = (root: Root, ours: Version): boolean =>
  root.version === ours.version && root.vectors >= ours.vectors;

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Whether it has any text that ours lacks. If not, no forgetting can touch it without changing ours too. */
export function hasOtherTexts(record: SyncRecord, ours?: SyncRecord): boolean {
  const known = new Set(ours && textsIn(sharedPart(ours)));
  return textsIn(sharedPart(record)).some((text) => !known.has(text));
}
