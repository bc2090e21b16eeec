// Marks the buckets that a change touches, in the change's own transaction, so that no kill can lose the news.
import { subjectOfClaim, subjectsInProfile, subjectsOf } from '../backup/subjects';
import type { Change } from '../state/change';
import { bucketOf, GROUP_SUBJECT } from './buckets';

export function noteSubjects({ state, writes }: Change, subjects: string[]): void {
  for (const bucket of new Set(subjects.map(bucketOf))) state.sync.noteChange(writes, bucket);
}

/** Also the buckets that hold only what this store no longer sends. */
export async function noteEverything(change: Change): Promise<void> {
  const { sync } = change.state;
  for (const bucket of sync.buckets.keys()) sync.noteChange(change.writes, bucket);
  noteSubjects(change, [GROUP_SUBJECT, ...(await subjectsOf(change, sync.membership!.group.travels))]);
}

/** To call just before the commit. */
export function noteChanges(change: Change): void {
  const { sync, ledger, tombstones, turnIndex, profile } = change.state;
  const claims = ledger.shelf.takeTouched();
  if (!sync.membership) return;
  const { travels } = sync.membership.group;
  const subjects = [...change.writes.rows.values()].flatMap(({ table, key }) => {
    if (table === 'chats' || table === 'jobs') return `chat/${key}`;
    if (table === 'sent' && travels.sent) return `sent/${key}`;
    return table === 'profile' ? subjectsInProfile(profile) : [];
  });
  noteSubjects(change, [
    ...subjects,
    ...claims.map((claim) => subjectOfClaim(claim)),
    ...tombstones.added.map(([key]) => `tombstones/${key}`),
    ...(travels.chats ? turnIndex.chatsWithNewVectors().map((key) => `chat/${key}`) : []),
  ]);
  if (tombstones.added.length === 0) return;
  for (const [bucket, { hasLeftovers }] of sync.buckets) if (hasLeftovers) sync.noteChange(change.writes, bucket);
}
