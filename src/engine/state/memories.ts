import { waitsForUser, type Memory, type Status } from '../../domain/memory';
import type { StoreSize } from '../../domain/recall';
import { Refusal } from '../../domain/refusal';
import { isShared, type Scope } from '../../domain/scope';
import { mayBeCore } from '../../recall/core';
import { overCapacity, statusAt } from '../../reconcile/ageing';
import { echoFinderOf } from '../../text/revealing-words';

const claimIdsOf = (memory: Memory): string[] => memory.claims.map(({ id }) => id).concat(memory.corrected);

const isOutOfUse = ({ status }: Memory): boolean => status === 'superseded' || status === 'archived';

/** Shared memories and agents' proposals do not count, so they can never push out the user's own. */
const usesCapacity = ({ space, proposedBy }: Memory): boolean => !isShared(space) && !proposedBy;

/** All memories, with indexes for the queries that must not scan them all. */
export class Memories {
  readonly all = new Set<Memory>();
  readonly possibleCore = new Set<Memory>();
  readonly proposed = new Set<Memory>();
  mentionCount = 0;
  private readonly byClaim = new Map<string, Memory>();
  /** By account, and then by space. */
  private readonly activeCounts = new Map<string, Map<string, StoreSize>>();
  /** This and `ordered` are computed when first needed after a change. */
  private overflow?: { capacity: number; has(memory: Memory): boolean };
  private ordered?: Memory[];
  private readonly restricted = new Set<Memory>();
  private findEcho?: ReturnType<typeof echoFinderOf>;

  get newestFirst(): readonly Memory[] {
    return (this.ordered ??= [...this.all].toSorted((a, b) => b.createdAt - a.createdAt));
  }

  /** Mentions count towards none of the user's limits. */
  get countWithoutMentions(): number {
    return this.all.size - this.mentionCount;
  }

  /** Whether `text` repeats a name or a number from a restricted or pending memory, other than those in `except`. */
  repeatsRestricted(text: string, except: string): boolean {
    if (this.restricted.size === 0) return false;
    return (this.findEcho ??= echoFinderOf([...this.restricted].map((memory) => memory.text)))(text, except);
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
    return [...this.earlierVersions(memory)];
  }

  /** The text of the latest memory that this one has replaced, ignoring mentions. */
  replacedTextOf(memory: Memory): string | undefined {
    for (const { mention, text } of this.earlierVersions(memory)) if (!mention) return text;
    return undefined;
  }

  /** The memory itself, unless others have replaced it. */
  currentVersionOf(memory: Memory): Memory {
    while (memory.status === 'superseded' && memory.replacedBy) memory = this.get(memory.replacedBy);
    return memory;
  }

  /** The claims of a memory and of its history. An earlier version that the user has restored is a memory of its own. */
  lineageOf(memory: Memory): string[] {
    return [memory, ...this.earlierVersions(memory, isOutOfUse)].flatMap(claimIdsOf);
  }

  countIn({ owner, space }: Scope): StoreSize {
    return this.activeCounts.get(owner)?.get(space) ?? { all: 0, sure: 0 };
  }

  statusOf(memory: Memory, now: number, capacity: number): Status {
    const status = statusAt(memory, now);
    if (status !== 'active' || this.all.size <= capacity) return status;
    if (this.overflow?.capacity !== capacity) {
      const active = [...this.all].filter((other) => statusAt(other, now) === 'active' && usesCapacity(other));
      this.overflow = { capacity, has: overCapacity(active, capacity) };
    }
    return usesCapacity(memory) && this.overflow.has(memory) ? 'archived' : 'active';
  }

  add(memory: Memory): void {
    this.all.add(memory);
    if (memory.proposedBy) this.proposed.add(memory);
    if (mayBeCore(memory)) this.possibleCore.add(memory);
    if (memory.sending !== 'automatic' || waitsForUser(memory)) {
      this.restricted.add(memory);
      this.findEcho = undefined;
    }
    for (const { id } of memory.claims) this.byClaim.set(id, memory);
    for (const id of memory.corrected) this.byClaim.set(id, memory);
    this.count(memory, 1);
  }

  removeByClaim(claimId: string): void {
    const memory = this.find(claimId);
    if (!memory) return;
    this.all.delete(memory);
    this.possibleCore.delete(memory);
    this.proposed.delete(memory);
    if (this.restricted.delete(memory)) this.findEcho = undefined;
    for (const id of claimIdsOf(memory)) this.byClaim.delete(id);
    this.count(memory, -1);
  }

  /** Depth first. A history can be too long for recursion. */
  private *earlierVersions(memory: Memory, isWanted: (earlier: Memory) => boolean = () => true): Generator<Memory> {
    for (const stack = memory.replaced.toReversed(); stack.length > 0;) {
      const earlier = this.get(stack.pop()!);
      if (!isWanted(earlier)) continue;
      yield earlier;
      stack.push(...earlier.replaced.toReversed());
    }
  }

  private count({ owner, space, status, mention }: Memory, by: number): void {
    if (mention) this.mentionCount += by;
    if (status === 'active' || status === 'mention') {
      const counts = this.activeCounts.get(owner) ?? new Map<string, StoreSize>();
      const { all, sure } = this.countIn({ owner, space });
      this.activeCounts.set(owner, counts.set(space, { all: all + by, sure: mention ? sure : sure + by }));
    }
    this.overflow = this.ordered = undefined;
  }
}
