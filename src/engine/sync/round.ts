import { delay } from 'es-toolkit';
import type { SyncMembership } from '../../domain/sync';
import type { Context } from '../context';
import { undoTimeLeft } from '../removal/undo-snapshots';
import type { Change } from '../state/change';
import type { State } from '../state/state';
import type { EncryptedFolder } from './encrypted-folder';

const YIELD_AFTER_MS = 10;

/** The round must stop for now. This is not a failure. */
export class Interrupted extends Error {}

/** One round's access to the store and the folder. */
export class Round {
  private yieldedAt = performance.now();

  constructor(
    readonly context: Context,
    readonly state: State,
    readonly folder: EncryptedFolder,
  ) {}

  get membership(): SyncMembership {
    return this.state.sync.membership!;
  }

  /**
   * Runs a small change, after yielding to waiting messages. It throws `Interrupted` if the store was locked or erased,
   * or while a forgetting can be undone, because a synced tombstone cannot be taken back.
   */
  async step<Result>(work: (change: Change) => Result | Promise<Result>): Promise<Result> {
    if (performance.now() - this.yieldedAt > YIELD_AFTER_MS) {
      await delay(0);
      this.yieldedAt = performance.now();
    }
    const done = await this.context.change(async (change) =>
      change.state === this.state && undoTimeLeft(this.state, change.now) === 0
        ? { result: await work(change) }
        : undefined,
    );
    if (!done) throw new Interrupted();
    return done.result;
  }
}
