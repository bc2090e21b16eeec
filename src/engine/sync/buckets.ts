// Each subject belongs to one bucket. Buckets sync in order, so tombstones arrive before any chat or claim is written.
import { fnv1a } from '../../text/fnv';

export const GROUP_SUBJECT = 'group';
export const FIRST_BUCKET = 0;
export const BUCKET_COUNT = 297;

const RANGES: Record<string, [first: number, count: number]> = {
  [GROUP_SUBJECT]: [FIRST_BUCKET, 1],
  profile: [FIRST_BUCKET, 1],
  tombstones: [1, 8],
  sent: [265, 32],
};
const OTHERS: [first: number, count: number] = [9, 256];

export function bucketOf(subject: string): number {
  const [first, count] = RANGES[subject.split('/', 1)[0]!] ?? OTHERS;
  return first + ((fnv1a(subject) >>> 8) % count);
}
