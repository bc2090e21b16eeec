// Tracks buckets that could not be finished. They are retried with backoff, or immediately if anything changes.
import type { SyncProblem } from '../../domain/sync';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;
/** A sync tool may deliver a deletion before the file that replaces it. */
const WAIT_FOR_REPLACEMENT_MS = 30_000;
/** Half-written files are normal while a sync tool is running. */
const UNREADABLE_FOR_MS = 5 * 60_000;

export interface Attempt {
  /** Identifies the bucket's files and change count at the time of the attempt. */
  situation: string;
  at: number;
  problem?: SyncProblem;
  unreadable?: string[];
  isUnavailable?: boolean;
}

export class Retries {
  private readonly buckets = new Map<number, Attempt & { since: number }>();

  /** Uses absolute differences, so that setting the clock back does not delay the retry. */
  isDue(bucket: number, situation: string, now: number): boolean {
    const last = this.buckets.get(bucket);
    if (last?.situation !== situation) return true;
    const pause = Math.min(LONGEST_PAUSE_MS, Math.max(FIRST_PAUSE_MS, Math.abs(last.at - last.since) / 4));
    return Math.abs(now - last.at) >= pause;
  }

  mayWait(bucket: number, now: number): boolean {
    return Math.abs(now - (this.buckets.get(bucket)?.since ?? now)) < WAIT_FOR_REPLACEMENT_MS;
  }

  record(bucket: number, attempt: Attempt): void {
    this.buckets.set(bucket, { ...attempt, since: this.buckets.get(bucket)?.since ?? attempt.at });
  }

  keepOnly(isUnfinished: (bucket: number) => boolean): void {
    for (const bucket of this.buckets.keys()) if (!isUnfinished(bucket)) this.finish(bucket);
  }

  finish(bucket: number): void {
    this.buckets.delete(bucket);
  }

  /** The buckets that have been unfinished for too long, with their last attempts. */
  overdue(now: number): [bucket: number, Attempt][] {
    return [...this.buckets].filter(([, { since }]) => Math.abs(now - since) >= UNREADABLE_FOR_MS);
  }

  problem(now: number): SyncProblem | undefined {
    const failed = [...this.buckets.values()].find(({ problem }) => problem);
    if (failed) return failed.problem;
    // Report unavailable files first, because an unreadable file may only be missing their pieces.
    if (this.overdue(now).some(([, { isUnavailable }]) => isUnavailable)) return 'files-away';
    return this.overdue(now).some(([, { unreadable }]) => unreadable?.length) ? 'files-unreadable' : undefined;
  }
}
