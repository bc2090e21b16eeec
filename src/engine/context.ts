import pLimit from 'p-limit';
import type { Model } from '../domain/model';
import type { Replies, RequestOf, RequestType } from '../domain/protocol';
import { isRefusal, Refusal } from '../domain/refusal';
import { SyncError, type Folders } from '../domain/sync';
import type { Clock } from '../domain/time';
import type { Store } from '../store/store';
import { followRemovals } from './removal/consequences';
import { Change } from './state/change';
import { loadState, type State } from './state/state';
import { noteChanges } from './sync/journal';

export interface EngineDeps {
  store: Store;
  model: Model;
  clock: Clock;
  /** Where a sync keeps its files. */
  folders?: Folders;
  /** Called after each change that open pages should show. */
  onChange?: () => void;
  /** Runs `work` while some room on the disk, which is otherwise held back, is free. */
  withSpareRoom?: <Result>(work: () => Promise<Result>) => Promise<Result>;
}

const withoutCompanion = (): never => {
  throw new SyncError('no-companion');
};
const NO_FOLDERS: Folders = { open: withoutCompanion, suggest: withoutCompanion };

/** What every use case works through. Reading never waits for a change; changes run one at a time. */
export class Context {
  readonly store: Store;
  readonly model: Model;
  readonly clock: Clock;
  readonly folders: Folders;
  /** The last write failed for want of room. */
  storageFull = false;
  private readonly onChange?: () => void;
  private readonly withSpareRoom: EngineDeps['withSpareRoom'];
  private readonly oneAtATime = pLimit(1);
  private loading?: Promise<State>;

  constructor({ store, model, clock, folders = NO_FOLDERS, onChange, withSpareRoom }: EngineDeps) {
    this.store = store;
    this.model = model;
    this.clock = clock;
    this.folders = folders;
    this.onChange = onChange;
    this.withSpareRoom = withSpareRoom;
  }

  state(): Promise<State> {
    return (this.loading ??= loadState(this.store, this.model.versions).catch((error: unknown) => {
      this.loading = undefined;
      throw error;
    }));
  }

  /** `work` must not wait for the model, and must refuse before it alters anything. */
  change<Result>(work: (change: Change) => Result | Promise<Result>): Promise<Result> {
    return this.oneAtATime(async () => {
      const change = new Change(await this.state(), this.store, this.clock());
      try {
        const result = await work(change);
        const afterCommit = await followRemovals(change);
        noteChanges(change);
        const isVisible = await change.commit();
        afterCommit();
        if (change.writes.rows.size > 0) this.storageFull = false;
        if (isVisible) this.onChange?.();
        return result;
      } catch (error) {
        const isFull = isRefusal(error, 'storage-full');
        // Memory may now be ahead of the store, which is the truth.
        if (isFull || !(error instanceof Refusal)) this.loading = undefined;
        const isNews = isFull && !this.storageFull;
        this.storageFull ||= isFull;
        if (isNews) this.onChange?.();
        throw error;
      }
    });
  }

  /** Tells open pages of something that is not stored. */
  announce(): void {
    this.onChange?.();
  }

  /** A change that must work on a full disk too, although it has to write before anything is freed. */
  forgetting<Result>(work: (change: Change) => Result | Promise<Result>): Promise<Result> {
    return this.change(work).catch((error: unknown) => {
      if (!isRefusal(error, 'storage-full') || !this.withSpareRoom) throw error;
      return this.withSpareRoom(() => this.change(work));
    });
  }

  /** Does something to the store as a whole, between changes, and lets go of everything held in memory. */
  reset(work: (store: Store) => Promise<void>): Promise<void> {
    return this.oneAtATime(async () => {
      await work(this.store).finally(() => (this.loading = undefined));
      this.storageFull = false;
      this.onChange?.();
    });
  }
}

/** What a folder's `handlers.ts` declares: for each request that it answers, the function that does so. */
export type UseCases = {
  [Type in RequestType]?: (context: Context, request: RequestOf<Type>) => Promise<Replies[Type]>;
};
