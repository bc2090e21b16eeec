import { waitsForUser, type Memory, type Status } from '../../domain/memory';
import { Refusal } from '../../domain/refusal';
import { isShared, type Scope } from '../../domain/scope';
import { mayBeCore } from '../../recall/core';
import { overCapacity, statusAt } from '../../reconcile/ageing';
import { echoFinderOf } from '../../text/telling-words';

const claimIdsOf = (memory: Memory): string[] => memory.claims.map(({ id }) => id).concat(memory.corrected);

/** Neither other people nor an agent can crowd out the user's own memories. */
const takesRoom = ({ space, proposedBy }: Memory): boolean => !isShared(space) && !proposedBy;

/** The folded memories, arranged for the questions that must not scan them all. */
export class Memories {
  readonly all = new Set<Memory>();
  readonly possibleCore = new Set<Memory>();
  readonly proposed = new Set<Memory>();
  mentionCount = 0;
  private readonly byClaim = new Map<string, Memory>();
  private readonly activeCounts = new Map<string, number>();
  /** Both are worked out when first needed after a change. */
  private crowdedOut?: { capacity: number; has(memory: Memory): boolean };
  private ordered?: Memory[];
  private readonly keptBack = new Set<Memory>();
  private findEcho?: ReturnType<typeof echoFinderOf>;

  get newestFirst(): readonly Memory[] {
    return (this.ordered ??= [...this.all].toSorted((a, b) => b.createdAt - a.createdAt));
  }

  /** Mentions count towards none of the user's limits. */
  get countWithoutMentions(): number {
    return this.all.size - this.mentionCount;
  }

  /** Whether a text repeats a name or a figure of a memory that may not go unasked. Those in `beside` do not count. */
  echoesKeptBack(text: string, beside: string): boolean {
    if (this.keptBack.size === 0) return false;
    return (this.findEcho ??= echoFinderOf([...this.keptBack].map((memory) => memory.text)))(text, beside);
  }

  /** By its id or the id of any of its claims. */
  find(id: string): Memory | undefined {
    return this.byClaim.get(id);
  }

  get(id: string): Memory {
    const memory = this.find(id);
    if (!memory) throw new Refusal('not-found', 'That memory no longer exists.');
    return memory;
  }

  /** Everything that a memory has replaced, newest first. */
  historyOf(memory: Memory): Memory[] {
    return memory.replaced.map((id) => this.get(id)).flatMap((earlier) => [earlier, ...this.historyOf(earlier)]);
  }

  /** The memory itself, unless others have replaced it. */
  currentVersionOf(memory: Memory): Memory {
    while (memory.status === 'superseded' && memory.replacedBy) memory = this.get(memory.replacedBy);
    return memory;
  }

  /** The claims of a memory and of its history. An earlier version that the user has restored is a memory of its own. */
  lineageOf(memory: Memory): string[] {
    const outdated = memory.replaced
      .map((id) => this.get(id))
      .filter(({ status }) => status === 'superseded' || status === 'archived');
    return [...claimIdsOf(memory), ...outdated.flatMap((earlier) => this.lineageOf(earlier))];
  }

  countIn({ owner, space }: Scope): number {
    return this.activeCounts.get(`${owner}/${space}`) ?? 0;
  }

  statusOf(memory: Memory, now: number, capacity: number): Status {
    const status = statusAt(memory, now);
    if (status !== 'active' || this.all.size <= capacity) return status;
    if (this.crowdedOut?.capacity !== capacity) {
      const active = [...this.all].filter((other) => statusAt(other, now) === 'active' && takesRoom(other));
      this.crowdedOut = { capacity, has: overCapacity(active, capacity) };
    }
    return takesRoom(memory) && this.crowdedOut.has(memory) ? 'archived' : 'active';
  }

  add(memory: Memory): void {
    this.all.add(memory);
    if (memory.proposedBy) this.proposed.add(memory);
    if (mayBeCore(memory)) this.possibleCore.add(memory);
    if (memory.sending !== 'automatic' || waitsForUser(memory)) {
      this.keptBack.add(memory);
      this.findEcho = undefined;
    }
    for (const id of claimIdsOf(memory)) this.byClaim.set(id, memory);
    this.count(memory, 1);
  }

  removeByClaim(claimId: string): void {
    const memory = this.find(claimId);
    if (!memory) return;
    this.all.delete(memory);
    this.possibleCore.delete(memory);
    this.proposed.delete(memory);
    if (this.keptBack.delete(memory)) this.findEcho = undefined;
    for (const id of claimIdsOf(memory)) this.byClaim.delete(id);
    this.count(memory, -1);
  }

  private count({ owner, space, status, mention }: Memory, by: number): void {
    if (mention) this.mentionCount += by;
    if (status === 'active' || status === 'mention')
      this.activeCounts.set(`${owner}/${space}`, this.countIn({ owner, space }) + by);
    this.crowdedOut = this.ordered = undefined;
  }
}
