// Compares a bucket's files with this store.
import { union } from 'es-toolkit';
import type { SyncRecord } from '../../domain/backup';
import type { RecordRoot } from '../../transfer/sync/file';
import { containsForgotten, leftoverOf } from '../backup/leftovers';
import { filterBySyncOptions, recordAt } from '../backup/subjects';
import { isParked } from '../state/state';
import { FIRST_BUCKET, GROUP_SUBJECT } from './buckets';
import { subjectsIn } from './journal';
import type { Round } from './round';
import { rootsIn, type StoredBucket } from './stored-bucket';
import { hasOtherTexts, recordVersionOf, type RecordVersion } from './versions';

/** By subject. */
export type RecordVersions = Map<string, RecordVersion>;

export async function ourVersions(round: Round, bucket: number, stored: StoredBucket): Promise<RecordVersions> {
  const { retriever } = round.context.model.versions;
  const { group } = round.membership;
  const ours = await round.step((change) => subjectsIn(change, bucket));
  const inFolder = rootsIn(stored.files).map(({ subject }) => subject);
  const versions: RecordVersions = new Map();
  if (bucket === FIRST_BUCKET) versions.set(GROUP_SUBJECT, recordVersionOf(GROUP_SUBJECT, group, retriever));
  for (const subject of union(ours, inFolder).filter((one) => one !== GROUP_SUBJECT))
    await round.step(async (change) => {
      const record = await recordAt(change, subject, group.travels);
      if (record) versions.set(subject, recordVersionOf(subject, record, retriever));
    });
  return versions;
}

/**
 * A chat is not synced until it is read. Otherwise another browser could act on a request to forget before the user can
 * undo it here.
 */
export function isBeingRead({ state }: Round, subject: string): boolean {
  const job = subject.startsWith('chat/') && state.jobs.get(subject.slice('chat/'.length));
  return job ? !isParked(job) : false;
}

/** The roots whose record differs from this store's. */
export const differingRoots = (roots: RecordRoot[], ours: RecordVersions): RecordRoot[] =>
  roots.filter(({ subject, version }) => subject !== GROUP_SUBJECT && ours.get(subject)?.version !== version);

/**
 * Finds the roots with text that must be removed from the folder, and whether any other root has text that this store
 * lacks.
 */
export async function findForgotten(
  round: Round,
  stored: StoredBucket,
  roots: RecordRoot[],
  ours: RecordVersions,
): Promise<{ forgotten: Set<RecordRoot>; hasLeftovers: boolean }> {
  const found = { forgotten: new Set<RecordRoot>(), hasLeftovers: false };
  const { chats, sent } = round.membership.group.travels;
  for (const root of differingRoots(roots, ours)) {
    const record = stored.valueOf(root) as SyncRecord;
    const isUnwanted = record.type === 'chat' ? !chats && record.turns.length > 0 : record.type === 'sent' && !sent;
    if (isUnwanted || (await round.step((change) => containsForgotten(change, record)))) found.forgotten.add(root);
    else found.hasLeftovers ||= hasOtherTexts(record, ours.get(root.subject)?.record as SyncRecord | undefined);
  }
  return found;
}

/** The data that only these roots have, such as chats older than this browser keeps. Forgotten text is left out. */
export async function leftoversIn(round: Round, stored: StoredBucket, roots: RecordRoot[]): Promise<RecordVersion[]> {
  const left: RecordVersion[] = [];
  for (const root of roots)
    await round.step(async (change) => {
      const { travels } = round.membership.group;
      const synced = filterBySyncOptions(stored.valueOf(root) as SyncRecord, travels);
      const record = synced && (await leftoverOf(change, synced, travels));
      if (record) left.push(recordVersionOf(root.subject, record, root.retriever));
    });
  return left;
}
