import { maxBy } from 'es-toolkit';
import type { StoredClaim } from '../../domain/claim';
import { Refusal, unlessLocked } from '../../domain/refusal';
import type { Job } from '../../store/tables';
import type { Context } from '../context';
import { embedTurns } from '../history/embed-turns';
import { isParked, type State } from '../state/state';
import { embedSome } from './embed';
import { link } from './link';
import { readNextTurn } from './read';
import { settleOpenRequests } from './requests/settle';
import { readWithheldRequests } from './requests/withheld';

/** More failures than this in one run mean that the model is broken, not a few texts. */
const MAX_SKIPPED = 10;
const EMBEDDING = 'embedding';

function nextToLink(
  { graph: { unlinked, claimIndex } }: State,
  wanted: (stored: StoredClaim) => boolean,
): StoredClaim | undefined {
  for (const id of unlinked)
    if (!claimIndex.unembedded.has(id) && wanted(claimIndex.get(id)!)) return claimIndex.get(id);
  return undefined;
}

/** Does the background work in small steps, each stored before the next, so that nothing is lost if the browser stops it. */
class Learner {
  private running?: Promise<void>;
  private hasNewWork = false;
  /** The work that has failed in this run, and why. */
  private readonly skipped = new Map<string, unknown>();
  private readonly watchers = new Set<() => void>();

  constructor(private readonly context: Context) {}

  /** Resolves when nothing is left. Rejects if the model or the store fails; the work then waits for the next call. */
  run(): Promise<void> {
    this.hasNewWork = true;
    return (this.running ??= unlessLocked(this.runUntilDone(), undefined));
  }

  /** Resolves once a chat's turns are read and their claims linked, without waiting for other chats. */
  async finish(chat: string): Promise<void> {
    const all = this.run();
    for (;;) {
      const { jobs, graph } = await this.context.state();
      const job = jobs.get(chat);
      if (!this.running || ((!job || isParked(job)) && graph.fromChat(chat).every(({ links }) => links))) return;
      await Promise.race([all, new Promise<void>((resolve) => this.watchers.add(resolve))]);
    }
  }

  private async runUntilDone(): Promise<void> {
    try {
      await this.queueForNewReader();
      while (this.hasNewWork) {
        this.hasNewWork = false;
        while (await this.step()) this.wakeWatchers();
      }
      if (this.skipped.size > 0) throw this.skipped.values().next().value;
    } finally {
      this.skipped.clear();
      this.running = undefined;
      this.wakeWatchers();
    }
  }

  private wakeWatchers(): void {
    for (const wake of this.watchers) wake();
    this.watchers.clear();
  }

  /** One piece of each kind of work, so that a new turn never waits behind a backlog. */
  private async step(): Promise<boolean> {
    const { context } = this;
    // Each failed write would load the state again, which would spoil a backup that the user may be making.
    if (context.storageFull) return false;
    await readWithheldRequests(context);
    const isDue = ({ claim }: StoredClaim): boolean => !this.skipped.has(claim.id);
    const fresh = nextToLink(
      await context.state(),
      (stored) => isDue(stored) && !!stored.claim.source && !stored.links,
    );
    if (fresh) {
      await this.skipOnFailure(fresh.claim.id, link(context, fresh));
      return true;
    }
    const job = maxBy(
      [...(await context.state()).jobs.values()].filter((one) => !isParked(one)),
      ({ queuedAt }) => queuedAt,
    );
    if (job) await this.attempt(job);
    const hasUnembedded = (await context.state()).graph.claimIndex.unembedded.size > 0 && !this.skipped.has(EMBEDDING);
    if (hasUnembedded) await this.skipOnFailure(EMBEDDING, embedSome(context));
    const stale = hasUnembedded ? undefined : nextToLink(await context.state(), isDue);
    if (stale) await this.skipOnFailure(stale.claim.id, link(context, stale));
    return Boolean(job ?? stale) || hasUnembedded || (await settleOpenRequests(context)) || embedTurns(context);
  }

  /** A text that crashes the model waits for the next run, and does not hold up the others. */
  private async skipOnFailure(name: string, work: Promise<void>): Promise<void> {
    await work.catch((error: unknown) => {
      if (error instanceof Refusal || this.skipped.set(name, error).size > MAX_SKIPPED) throw error;
    });
  }

  private async attempt(job: Job): Promise<void> {
    try {
      await readNextTurn(this.context, job);
    } catch (error) {
      // A lock or a full disk is not the chat's fault.
      if (error instanceof Refusal) throw error;
      console.error(error);
      await this.context.change((change) => {
        if (change.state.jobs.has(job.chat)) change.setJob({ ...job, failures: job.failures + 1 });
        change.notifyPages();
      });
    }
  }

  /** After a model upgrade, queues every chat to be read again: the newest first, and after anything captured since. */
  private async queueForNewReader(): Promise<void> {
    const { reader } = this.context.model.versions;
    if ((await this.context.state()).profile.reader === reader) return;
    await this.context.change(async (change) => {
      for (const [chat, { updatedAt }] of await change.store.list('chats'))
        change.setJob({ chat, queuedAt: updatedAt, failures: 0 });
      change.setProfile({ reader });
    });
  }
}

const learners = new WeakMap<Context, Learner>();

/** One for each engine, so that no two runs do the same work. */
export function learnerOf(context: Context): Learner {
  if (!learners.has(context)) learners.set(context, new Learner(context));
  return learners.get(context)!;
}

export function retryParked(context: Context): Promise<void> {
  return context.change((change) => {
    for (const job of [...change.state.jobs.values()].filter(isParked)) change.setJob({ ...job, failures: 0 });
    change.notifyPages();
  });
}
