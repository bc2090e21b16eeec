// Merges the records of files that are new to this store.
import { chunk, groupBy, isEqual, sortBy, uniqBy } from 'es-toolkit';
import { syncRecordSchema } from '../../domain/backup';
import { syncGroupSchema, type SyncGroup } from '../../domain/sync';
import { HOUR } from '../../domain/time';
import { mergeRecords } from '../backup/merge';
import type { Change } from '../state/change';
import { GROUP_SUBJECT } from './buckets';
import { mergeGroups, saveGroup } from './group';
import { Interrupted, type Round } from './round';
import type { LoadedSyncFile } from './encrypted-folder';
import { rootKey, type StoredBucket } from './stored-bucket';

const RECORDS_PER_BATCH = 200;

export const isAhead = (time: number, now: number): boolean => time > now + HOUR;

export const groupsIn = (stored: StoredBucket, files?: LoadedSyncFile[]): SyncGroup[] =>
  stored
    .completeRoots(files)
    .flatMap((root) => (root.subject === GROUP_SUBJECT ? syncGroupSchema.parse(stored.valueOf(root)) : []));

/** A stored time in the future is always replaced, so that correcting a clock takes effect. */
export function recordWriteTimes(change: Change, files: { device: string; at: number }[]): void {
  const { sync } = change.state;
  const heardAt = { ...sync.membership!.heardAt };
  for (const { device, at } of sortBy(files, ['at'])) {
    const known = heardAt[device] ?? 0;
    if (at > known || isAhead(known, change.now)) heardAt[device] = at;
  }
  if (!isEqual(heardAt, sync.membership!.heardAt)) sync.setMembership(change.writes, { ...sync.membership!, heardAt });
}

/** Ignores the sync options: chats may arrive before the option that enables them, and a file is merged only once. */
export async function mergeFiles(round: Round, stored: StoredBucket, files: LoadedSyncFile[]): Promise<void> {
  const groups = groupsIn(stored, files);
  if (groups.length > 0)
    await round.step((change) => saveGroup(change, mergeGroups([round.membership.group, ...groups])));

  const newestFirst = sortBy(files, [({ content }) => -content!.at]);
  const roots = uniqBy(stored.completeRoots(newestFirst), rootKey).filter(({ subject }) => subject !== GROUP_SUBJECT);
  for (const [retriever, made] of Object.entries(groupBy(roots, (root) => root.retriever)))
    for (const batch of chunk(made, RECORDS_PER_BATCH)) {
      const records = batch.map((root) => syncRecordSchema.parse(stored.valueOf(root)));
      if (!(await mergeRecords(round.context, { records, retriever }))) throw new Interrupted();
    }
}
