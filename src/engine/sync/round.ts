import { delay } from 'es-toolkit';
import type { Membership } from '../../domain/sync';
import type { Context } from '../context';
import { undoTimeLeft } from '../removal/undo-copies';
import type { Change } from '../state/change';
import type { State } from '../state/state';
import type { SealedFolder } from './sealed-folder';

const LONGEST_BUSY_MS = 10;

/** The round cannot go on for now, and nothing is wrong. */
export class Interrupted extends Error {}

/** One round's access to the store and the folder. */
export class Round {
  private restedAt = performance.now();

  constructor(
    readonly context: Context,
    readonly state: State,
    readonly folder: SealedFolder,
  ) {}

  get membership(): Membership {
    return this.state.sync.membership!;
  }

  /**
   * A small change, before which messages get their turn. It does not run once the store has been locked or erased, nor
   * while a forgetting can be undone, since no other browser can give back a tombstone.
   */
  async step<Result>(work: (change: Change) => Result | Promise<Result>): Promise<Result> {
    if (performance.now() - this.restedAt > LONGEST_BUSY_MS) {
      await delay(0);
      this.restedAt = performance.now();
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
