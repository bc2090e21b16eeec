import type { BucketState, SyncMembership } from '../../domain/sync';
import type { Writes } from '../../store/store';
import type { Tables } from '../../store/tables';

const MEMBERSHIP = 'membership';
const UNTOUCHED: BucketState = { merged: [], settled: '' };

/** What this browser knows of its sync folder, held in memory and stored by bucket. It is empty while sync is off. */
export class SyncTable {
  membership?: SyncMembership;
  readonly buckets = new Map<number, BucketState>();
  /**
   * By bucket, every subject that this store has or recently had. Built when first needed, and then updated by each
   * change.
   */
  subjects?: Map<number, Set<string>>;
  private readonly changeCounts = new Map<number, number>();

  constructor(rows: [string, Tables['sync']][]) {
    for (const [key, value] of rows)
      if ('code' in value) this.membership = value;
      else this.buckets.set(Number(key), value);
  }

  bucket(number: number): BucketState {
    return this.buckets.get(number) ?? UNTOUCHED;
  }

  setBucket(writes: Writes, number: number, bucket: BucketState): void {
    this.buckets.set(number, bucket);
    writes.put('sync', String(number), bucket);
  }

  markChanged(writes: Writes, number: number): void {
    this.changeCounts.set(number, this.changeCount(number) + 1);
    if (!this.bucket(number).isChanged) this.setBucket(writes, number, { ...this.bucket(number), isChanged: true });
  }

  /** Shows whether a bucket's records have changed again while it was being synced. */
  changeCount(number: number): number {
    return this.changeCounts.get(number) ?? 0;
  }

  setMembership(writes: Writes, membership: SyncMembership): void {
    this.membership = membership;
    writes.put('sync', MEMBERSHIP, membership);
  }

  clear(writes: Writes): void {
    for (const key of [MEMBERSHIP, ...this.buckets.keys()]) writes.delete('sync', String(key));
    this.membership = this.subjects = undefined;
    this.buckets.clear();
  }
}
