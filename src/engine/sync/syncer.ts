// Runs sync rounds one at a time, and remembers their problems.
import { range } from 'es-toolkit';
import pLimit from 'p-limit';
import { isRefusal } from '../../domain/refusal';
import { SyncError, type SyncMembership, type SyncProblem } from '../../domain/sync';
import type { Context } from '../context';
import { isParked, type State } from '../state/state';
import { BUCKET_COUNT } from './buckets';
import { Retries, type Attempt } from './retries';
import { Interrupted, Round } from './round';
import { EncryptedFolder, type FolderListing, type SyncFile } from './encrypted-folder';
import { syncBucket } from './sync-bucket';

/**
 * After a round with many buckets, as during an import, writing our own changes pauses so that the import gets most of
 * the time.
 */
const COOLDOWN = { afterBuckets: 12, factor: 3, maxMs: 30_000 };
/** These problems end a round. After any other, the remaining buckets can still be read. */
const FATAL_PROBLEMS: SyncProblem[] = ['no-companion', 'folder-missing'];

export interface RoundOptions {
  /** Allows work to be left for a later round: retries with backoff, waiting for files, and the cooldown. */
  mayDefer?: boolean;
}

function problemOf(error: unknown): SyncProblem {
  if (error instanceof SyncError) return error.problem;
  if (isRefusal(error, 'storage-full')) return 'storage-full';
  console.error(error);
  return 'failed';
}

const isInterruption = (error: unknown): boolean => error instanceof Interrupted || isRefusal(error, 'locked');

class Syncer {
  retries = new Retries();
  /** The last listing found buckets to sync, and some are not done yet. */
  isBusy = false;
  private failure?: SyncProblem;
  private announced?: SyncProblem;
  private cooldown = { from: 0, ms: 0 };
  private readonly queue = pLimit(1);
  /** Keyed by the state, so that locking the store also drops the keys. */
  private folders = new WeakMap<State, EncryptedFolder>();

  constructor(private readonly context: Context) {}

  get problem(): SyncProblem | undefined {
    return this.failure ?? this.retries.problem(this.context.clock());
  }

  open({ path, code }: Pick<SyncMembership, 'path' | 'code'>): Promise<EncryptedFolder> {
    return EncryptedFolder.open(this.context.folders.open(path), code);
  }

  /** Runs a change of folder or code. It interrupts a running round, and clears earlier problems. */
  reconfigure<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.queue(async () => {
      const result = await work();
      [this.folders, this.retries, this.failure, this.isBusy] = [new WeakMap(), new Retries(), undefined, true];
      return result;
    });
  }

  /** Returns whether anything was merged. It never rejects. */
  run(options: RoundOptions): Promise<boolean> {
    return this.queue(async () => {
      let hasMerged = false;
      try {
        await this.round(options, () => (hasMerged = true));
      } catch (error) {
        if (!isInterruption(error)) this.failure = problemOf(error);
      }
      if (this.problem !== this.announced) this.context.notifyPages();
      this.announced = this.problem;
      return hasMerged;
    });
  }

  private async round({ mayDefer = false }: RoundOptions, onMerge: () => void): Promise<void> {
    const state = await this.context.state();
    const { membership } = state.sync;
    if (!membership) return;
    if (!this.folders.has(state)) this.folders.set(state, await this.open(membership));
    const round = new Round(this.context, state, this.folders.get(state)!);
    const listing = await round.folder.list();
    if (listing.blockedBy === 'ended') await deleteMerged(round, listing);
    if (listing.blockedBy) throw new SyncError(listing.blockedBy);
    this.failure = undefined;

    const startedAt = this.context.clock();
    let count = 0;
    for (const bucket of this.dueBuckets(state, listing, mayDefer)) {
      if (this.queue.pendingCount > 0) throw new Interrupted();
      this.isBusy = true;
      count++;
      if (await this.attempt(round, bucket, listing, mayDefer)) onMerge();
    }
    this.isBusy = false;
    const now = this.context.clock();
    if (count > COOLDOWN.afterBuckets)
      this.cooldown = { from: now, ms: Math.min(COOLDOWN.maxMs, COOLDOWN.factor * (now - startedAt)) };
    await this.endOldCode(round);
  }

  /**
   * Yields each bucket at most once, lowest first. They are chosen one at a time, because a merge can change other
   * buckets.
   */
  private *dueBuckets(state: State, listing: FolderListing, mayDefer: boolean): Generator<number> {
    const { sync } = state;
    const { clock } = this.context;
    const isCoolingDown = mayDefer && Math.abs(clock() - this.cooldown.from) < this.cooldown.ms;
    const hasFolderChanged = (bucket: number): boolean =>
      sync.bucket(bucket).settled !== (listing.stamps[bucket] ?? '');
    const isChanged = (bucket: number): boolean => Boolean(sync.bucket(bucket).isChanged);
    const isDue = (bucket: number): boolean =>
      (hasFolderChanged(bucket) || (isChanged(bucket) && !isCoolingDown)) &&
      (!mayDefer || this.retries.isDue(bucket, situationOf(state, listing, bucket), clock()));
    this.retries.keepOnly((bucket) => hasFolderChanged(bucket) || isChanged(bucket));

    const left = new Set(range(BUCKET_COUNT));
    for (let next = [...left].find(isDue); next !== undefined; next = [...left].find(isDue)) {
      left.delete(next);
      yield next;
    }
  }

  /** Returns whether it may have merged anything. */
  private async attempt(round: Round, bucket: number, listing: FolderListing, mayDefer: boolean): Promise<boolean> {
    const { clock } = this.context;
    const note = (outcome: Partial<Attempt>): void =>
      this.retries.record(bucket, { ...outcome, situation: situationOf(round.state, listing, bucket), at: clock() });
    try {
      const mayWait = mayDefer && this.retries.mayWait(bucket, clock());
      const outcome = await syncBucket(round, bucket, listing.byBucket[bucket] ?? [], mayWait);
      if (outcome.hasWaited || outcome.isUnavailable || outcome.unreadable.length > 0) note(outcome);
      else this.retries.finish(bucket);
      return outcome.hasMerged;
    } catch (error) {
      if (isInterruption(error) || (error instanceof SyncError && FATAL_PROBLEMS.includes(error.problem))) throw error;
      note({ problem: problemOf(error) });
      return true;
    }
  }

  /** Deletes the old code's files, but only after everything has been written under the new code. */
  private async endOldCode(round: Round): Promise<void> {
    const { oldCode, path } = round.membership;
    if (!oldCode || hasUnwritten(round.state)) return;
    await (await this.open({ path, code: oldCode })).end();
    await round.step(({ state: { sync }, writes }) =>
      sync.setMembership(writes, { ...round.membership, oldCode: undefined }),
    );
  }
}

/** Unread chats count too, because a chat is written only after it has been read. */
export const hasUnwritten = ({ sync, jobs }: State): boolean =>
  [...sync.buckets.values()].some(({ isChanged }) => isChanged) || ![...jobs.values()].every(isParked);

const situationOf = ({ sync }: State, { stamps }: FolderListing, bucket: number): string =>
  `${stamps[bucket]}/${sync.changeCount(bucket)}`;

export const isMerged = ({ sync }: State, { bucket, id }: SyncFile): boolean => sync.bucket(bucket).merged.includes(id);

/** Deletes the files that this browser wrote before it learned that the code had ended. */
function deleteMerged({ state, folder }: Round, { files }: FolderListing): Promise<void> {
  return folder.delete(files.filter((file) => isMerged(state, file)));
}

const syncers = new WeakMap<Context, Syncer>();

export function syncerOf(context: Context): Syncer {
  if (!syncers.has(context)) syncers.set(context, new Syncer(context));
  return syncers.get(context)!;
}
