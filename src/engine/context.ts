import pLimit from 'p-limit';
import type { Model } from '../domain/model';
import type { Replies, RequestOf, RequestType } from '../domain/protocol';
import { isRefusal, Refusal } from '../domain/refusal';
import { SyncError, type SyncFolders } from '../domain/sync';
import type { Clock } from '../domain/time';
import type { Store } from '../store/store';
import { applyRemovalEffects } from './removal/effects';
import { Change } from './state/change';
import { loadState, type State } from './state/state';
import { markChangedBuckets } from './sync/journal';

export interface EngineDeps {
  store: Store;
  model: Model;
  clock: Clock;
  /** Where a sync keeps its files. */
  folders?: SyncFolders;
  /** Called after each change that open pages should show. */
  onChange?: () => void;
  /** Called after each change that has written something. */
  onWrite?: () => void;
  /** The extension's version. What another version has cached is ignored. */
  version?: string;
  /** Frees the reserved disk space while `work` runs. */
  withSpareRoom?: <Result>(work: () => Promise<Result>) => Promise<Result>;
}

const failWithoutCompanion = (): never => {
  throw new SyncError('no-companion');
};
const NO_FOLDERS: SyncFolders = { open: failWithoutCompanion, suggest: failWithoutCompanion };

/** Gives each use case the store, the model and the state. Reading never waits for a change; changes run one at a time. */
export class Context {
  readonly store: Store;
  readonly model: Model;
  readonly clock: Clock;
  readonly folders: SyncFolders;
  /** The last write failed because the disk is full. */
  storageFull = false;
  private readonly onChange?: () => void;
  private readonly onWrite?: () => void;
  private readonly withSpareRoom: EngineDeps['withSpareRoom'];
  private readonly oneAtATime = pLimit(1);
  private loading?: Promise<State>;
  private loaded?: Promise<State>;

  constructor({ store, model, clock, folders = NO_FOLDERS, onChange, onWrite, withSpareRoom }: EngineDeps) {
    this.store = store;
    this.model = model;
    this.clock = clock;
    this.folders = folders;
    this.onChange = onChange;
    this.onWrite = onWrite;
    this.withSpareRoom = withSpareRoom;
  }

  /** Whether `state` would answer without reading the store. */
  get isLoaded(): boolean {
    return this.loading !== undefined && this.loading === this.loaded;
  }

  state(): Promise<State> {
    if (this.loading) return this.loading;
    const loading = (this.loading = loadState(this.store, this.model.versions));
    loading.then(
      () => {
        if (this.loading === loading) this.loaded = loading;
      },
      () => {
        if (this.loading === loading) this.dropState();
      },
    );
    return loading;
  }

  /** `work` must not wait for the model. If it refuses, it must do so before it changes anything. */
  change<Result>(work: (change: Change) => Result | Promise<Result>): Promise<Result> {
    return this.oneAtATime(async () => {
      const change = new Change(await this.state(), this.store, this.clock());
      try {
        const result = await work(change);
        const afterCommit = await applyRemovalEffects(change);
        markChangedBuckets(change);
        const isVisible = await change.commit();
        afterCommit();
        if (change.writes.rows.size > 0) {
          this.storageFull = false;
          this.onWrite?.();
        }
        if (isVisible) this.onChange?.();
        return result;
      } catch (error) {
        const isFull = isRefusal(error, 'storage-full');
        // The state in memory may now differ from the store, so it is loaded again.
        if (isFull || !(error instanceof Refusal)) this.dropState();
        const hasBecomeFull = isFull && !this.storageFull;
        this.storageFull ||= isFull;
        if (hasBecomeFull) this.onChange?.();
        throw error;
      }
    });
  }

  /** Tells open pages about a change that is not stored. */
  notifyPages(): void {
    this.onChange?.();
  }

  /** A change that removes data. It must work on a full disk too, although it writes before it frees any space. */
  forgetting<Result>(work: (change: Change) => Result | Promise<Result>): Promise<Result> {
    return this.change(work).catch((error: unknown) => {
      if (!isRefusal(error, 'storage-full') || !this.withSpareRoom) throw error;
      return this.withSpareRoom(() => this.change(work));
    });
  }

  /** Runs `work` while no change is under way. */
  betweenChanges(work: () => Promise<void>): Promise<void> {
    return this.oneAtATime(work);
  }

  /** Changes the store as a whole, and drops the state held in memory. */
  reset(work: (store: Store) => Promise<void>): Promise<void> {
    return this.oneAtATime(async () => {
      await work(this.store).finally(() => this.dropState());
      this.storageFull = false;
      this.onChange?.();
    });
  }

  private dropState(): void {
    this.loading = this.loaded = undefined;
  }
}

/** The type of a folder's `handlers.ts`: one function for each request that the folder answers. */
export type UseCases = {
  [Type in RequestType]?: (context: Context, request: RequestOf<Type>) => Promise<Replies[Type]>;
};
