// Marks the buckets that a change affects. This is part of the change's transaction, so a crash cannot lose the marks.
import { subjectOfClaim, subjectsInProfile, syncSubjectsOf } from '../backup/subjects';
import type { Change } from '../state/change';
import { bucketOf, GROUP_SUBJECT } from './buckets';

function addTo(index: Map<number, Set<string>>, subjects: string[]): Map<number, Set<string>> {
  for (const subject of subjects) {
    const bucket = bucketOf(subject);
    index.set(bucket, (index.get(bucket) ?? new Set<string>()).add(subject));
  }
  return index;
}

export async function subjectsIn(change: Change, bucket: number): Promise<string[]> {
  const { sync } = change.state;
  sync.subjects ??= addTo(new Map(), await syncSubjectsOf(change, sync.membership!.group.travels));
  return [...(sync.subjects.get(bucket) ?? [])];
}

export function markSubjectsChanged({ state: { sync }, writes }: Change, subjects: string[]): void {
  if (sync.subjects) addTo(sync.subjects, subjects);
  for (const bucket of new Set(subjects.map(bucketOf))) sync.markChanged(writes, bucket);
}

/** Also marks buckets that contain only records which this store no longer syncs. */
export async function markAllChanged(change: Change): Promise<void> {
  const { sync } = change.state;
  for (const bucket of sync.buckets.keys()) sync.markChanged(change.writes, bucket);
  markSubjectsChanged(change, [GROUP_SUBJECT, ...(await syncSubjectsOf(change, sync.membership!.group.travels))]);
}

/** Call this just before the commit. */
export function markChangedBuckets(change: Change): void {
  const { sync, graph, tombstones, turnIndex, profile } = change.state;
  const claims = graph.claimIndex.takeTouched();
  if (!sync.membership) return;
  const { travels } = sync.membership.group;
  const subjects = [...change.writes.rows.values()].flatMap(({ table, key }) => {
    if (table === 'chats' || table === 'jobs') return `chat/${key}`;
    if (table === 'sent' && travels.sent) return `sent/${key}`;
    return table === 'profile' ? subjectsInProfile(profile) : [];
  });
  markSubjectsChanged(change, [
    ...subjects,
    ...claims.map((claim) => subjectOfClaim(claim)),
    ...tombstones.added.map(([key]) => `tombstones/${key}`),
    ...(travels.chats ? turnIndex.chatsWithNewVectors().map((key) => `chat/${key}`) : []),
  ]);
  if (tombstones.added.length === 0) return;
  for (const [bucket, { hasLeftovers }] of sync.buckets) if (hasLeftovers) sync.markChanged(change.writes, bucket);
}
