// Runs rounds one at a time, and remembers what went wrong.
import { difference, union } from 'es-toolkit';
import pLimit from 'p-limit';
import { isRefusal } from '../../domain/refusal';
import { SyncError, type Membership, type SyncProblem } from '../../domain/sync';
import type { Context } from '../context';
import type { State } from '../state/state';
import { Retries } from './retries';
import { Interrupted, Round } from './round';
import { SealedFolder, type Listing } from './sealed-folder';
import { syncBucket } from './sync-bucket';

/** While this store keeps changing, as in an import, sending its changes takes at most a quarter of the time. */
const REST = { factor: 3, mostMs: 30_000 };
/** These end a round. After any other, the remaining buckets can still be read. */
const FOR_ALL_BUCKETS: SyncProblem[] = ['no-companion', 'folder-missing'];

export interface RoundOptions {
  /** Leaves for a later round whatever is better done later. */
  isPatient?: boolean;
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
  /** The last look at the folder found buckets to sync, and they are not all done. */
  isBusy = false;
  private failure?: SyncProblem;
  private announced?: SyncProblem;
  private rest = { from: 0, ms: 0 };
  private readonly oneAtATime = pLimit(1);
  /** Held by the state, so that locking lets go of the keys. */
  private folders = new WeakMap<State, SealedFolder>();

  constructor(private readonly context: Context) {}

  get problem(): SyncProblem | undefined {
    return this.failure ?? this.retries.problem(this.context.clock());
  }

  open({ path, code }: Pick<Membership, 'path' | 'code'>): Promise<SealedFolder> {
    return SealedFolder.open(this.context.folders.open(path), code);
  }

  /** For a change of folder or code. A round that is under way gives way to it, and what went wrong before is dropped. */
  between<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.oneAtATime(async () => {
      const result = await work();
      [this.folders, this.retries, this.failure, this.isBusy] = [new WeakMap(), new Retries(), undefined, true];
      return result;
    });
  }

  /** Says whether anything arrived. It never rejects. */
  run(options: RoundOptions): Promise<boolean> {
    return this.oneAtATime(async () => {
      let hasMerged = false;
      try {
        await this.round(options, () => (hasMerged = true));
        this.failure = undefined;
      } catch (error) {
        if (!isInterruption(error)) this.failure = problemOf(error);
      }
      if (this.problem !== this.announced) this.context.announce();
      this.announced = this.problem;
      return hasMerged;
    });
  }

  private async round({ isPatient = false }: RoundOptions, onMerge: () => void): Promise<void> {
    const state = await this.context.state();
    const { membership } = state.sync;
    if (!membership) return;
    if (!this.folders.has(state)) this.folders.set(state, await this.open(membership));
    const round = new Round(this.context, state, this.folders.get(state)!);
    const listing = await round.folder.list();
    if (listing.barredBy === 'ended') await deleteMerged(round, listing);
    if (listing.barredBy) throw new SyncError(listing.barredBy);

    const startedAt = this.context.clock();
    const isResting = isPatient && Math.abs(startedAt - this.rest.from) < this.rest.ms;
    const done: number[] = [];
    // A merge can change a bucket that was clean at the start.
    for (let bucket; (bucket = this.next(state, listing, done, isPatient, isResting)) !== undefined;) {
      if (this.oneAtATime.pendingCount > 0) throw new Interrupted();
      this.isBusy = true;
      done.push(bucket);
      if (await this.attempt(round, bucket, listing, isPatient)) onMerge();
    }
    this.isBusy = false;
    const now = this.context.clock();
    if (done.length > 0) this.rest = { from: now, ms: Math.min(REST.mostMs, REST.factor * (now - startedAt)) };
    await this.endOldCode(round);
  }

  private next(
    state: State,
    listing: Listing,
    done: number[],
    isPatient: boolean,
    isResting: boolean,
  ): number | undefined {
    const all = union([...state.sync.buckets.keys()], Object.keys(listing.byBucket).map(Number));
    return difference(all, done).toSorted((a, b) => a - b).find((bucket) => {
      const { settled, isChanged } = state.sync.bucket(bucket);
      const isDue = settled !== (listing.stamps[bucket] ?? '') || (isChanged && !isResting);
      return (
        isDue && (!isPatient || this.retries.isDue(bucket, situationOf(state, listing, bucket), this.context.clock()))
      );
    });
  }

  private async attempt(round: Round, bucket: number, listing: Listing, isPatient: boolean): Promise<boolean> {
    const { clock } = this.context;
    const note = (outcome: { problem?: SyncProblem; unreadable?: string[] }): void =>
      this.retries.note(bucket, { ...outcome, situation: situationOf(round.state, listing, bucket), at: clock() });
    try {
      const mayWait = isPatient && this.retries.mayWait(bucket, clock());
      const { hasMerged, hasWaited, unreadable } = await syncBucket(
        round,
        bucket,
        listing.byBucket[bucket] ?? [],
        mayWait,
      );
      if (hasWaited || unreadable.length > 0) note({ unreadable });
      else this.retries.finish(bucket);
      return hasMerged;
    } catch (error) {
      if (isInterruption(error) || (error instanceof SyncError && FOR_ALL_BUCKETS.includes(error.problem))) throw error;
      note({ problem: problemOf(error) });
      // It may have merged before it failed.
      return true;
    }
  }

  /** Until everything has been written under the new code, the old files are the backup. */
  private async endOldCode(round: Round): Promise<void> {
    const { oldCode, path } = round.membership;
    const { sync } = round.state;
    if (!oldCode || [...sync.buckets.values()].some(({ isChanged, settled }) => isChanged && !settled)) return;
    await (await this.open({ path, code: oldCode })).end();
    await round.step(({ writes }) => sync.setMembership(writes, { ...round.membership, oldCode: undefined }));
  }
}

const situationOf = ({ sync }: State, { stamps }: Listing, bucket: number): string =>
  `${stamps[bucket]}/${sync.changeCount(bucket)}`;

/** What this browser wrote before it heard that the code had ended. */
function deleteMerged({ state, folder }: Round, { files }: Listing): Promise<void> {
  return folder.delete(files.filter(({ bucket, id }) => state.sync.bucket(bucket).merged.includes(id)));
}

const syncers = new WeakMap<Context, Syncer>();

export function syncerOf(context: Context): Syncer {
  if (!syncers.has(context)) syncers.set(context, new Syncer(context));
  return syncers.get(context)!;
}
