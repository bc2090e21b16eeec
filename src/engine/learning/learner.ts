import type { StoredClaim } from '../../domain/claim';
import { Refusal, unlessLocked } from '../../domain/refusal';
import { Shortlist } from '../../search/shortlist';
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
const LINKING_TOGETHER = 'linking together';
/** How many chats are read and how many claims are linked in one step. A new message may have to wait for a step. */
const STEP_SIZE = { small: { chats: 1, claims: 1 }, large: { chats: 8, claims: 16 } };

function nextToLink(
  { graph: { unlinked, claimIndex } }: State,
  count: number,
  wanted: (stored: StoredClaim) => boolean,
): StoredClaim[] {
  const found: StoredClaim[] = [];
  for (const id of unlinked) {
    if (!claimIndex.unembedded.has(id) && wanted(claimIndex.get(id)!)) found.push(claimIndex.get(id)!);
    if (found.length === count) break;
  }
  return found;
}

function newestJobs({ jobs }: State, count: number): Job[] {
  const newest = new Shortlist<{ job: Job; score: number }>(count, ({ job }) => !isParked(job));
  for (const job of jobs.values()) newest.offer({ job, score: job.queuedAt });
  return newest.items.map(({ job }) => job);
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
    // After a failure, small steps find the text that causes it.
    const size = STEP_SIZE[context.model.prefersLargeBatches?.() && this.skipped.size === 0 ? 'large' : 'small'];
    const fresh = nextToLink(
      await context.state(),
      size.claims,
      (stored) => isDue(stored) && !!stored.claim.source && !stored.links,
    );
    if (fresh.length > 0) {
      await this.link(fresh);
      return true;
    }
    const jobs = newestJobs(await context.state(), size.chats);
    const attempts = jobs.map((job) => this.attempt(job));
    // If one is refused, the run must not end before the others have.
    await Promise.allSettled(attempts);
    await Promise.all(attempts);
    const hasUnembedded = (await context.state()).graph.claimIndex.unembedded.size > 0 && !this.skipped.has(EMBEDDING);
    if (hasUnembedded) await this.skipOnFailure(EMBEDDING, embedSome(context));
    // Each chat that is read may make the same links stale again, so most wait until the reading has ended.
    const stale = hasUnembedded ? [] : nextToLink(await context.state(), jobs.length || size.claims, isDue);
    if (stale.length > 0) await this.link(stale);
    const hasWorked = jobs.length > 0 || stale.length > 0 || hasUnembedded;
    return hasWorked || (await settleOpenRequests(context)) || embedTurns(context);
  }

  private link(claims: StoredClaim[]): Promise<void> {
    return this.skipOnFailure(claims.length === 1 ? claims[0]!.claim.id : LINKING_TOGETHER, link(this.context, claims));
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
