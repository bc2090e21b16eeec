import { movedAtOf, type Action, type Claim, type StoredClaim, type Link } from '../../domain/claim';
import type { Memory } from '../../domain/memory';
import { isShared, type Scope } from '../../domain/scope';
import { buildMemories, dependenciesOf } from '../../reconcile/build-memories';
import type { ClaimIndex } from './claim-index';
import { Dependencies } from './dependencies';
import { choicesAround, hasLost, type KeptChoice, type Regrouping } from './kept-choices';
import { Memories } from './memories';
import { SetMap } from './set-map';

/** Actions that record what happened to a memory. All others are the user's decisions. */
const SIGNALS: Action['type'][] = ['used', 'useful', 'not-now', 'sent-to', 'hold', 'release'];

/** Within each list, the latest action overrides the others. */
const EXCLUSIVE_ACTIONS: Action['type'][][] = [
  ['pin', 'unpin'],
  ['archive', 'retire', 'restore'],
  ['sending'],
  ['kind'],
];

const hasDecision = ({ actions }: StoredClaim): boolean => actions.some(({ type }) => !SIGNALS.includes(type));

const hasUserInput = (stored: StoredClaim): boolean => stored.claim.edits !== undefined || hasDecision(stored);

/** A learned claim is shown only once it is linked, so that a duplicate never appears for a moment. */
const isReady = ({ claim, links }: StoredClaim): boolean => !claim.source || links !== undefined;

/** What a change has removed from the graph. `followRemovals` and Undo need it. */
export interface Removed {
  claims: { stored: StoredClaim; vector?: Int8Array }[];
  /** The links that claims had before they lost some, by claim id. */
  links: Map<string, Link[]>;
}

/** The claims with their links and actions, and the memories built from them. Changed memories are rebuilt when next read. */
export class ClaimGraph {
  /** Claims whose links are missing or out of date. */
  readonly unlinked = new Set<string>();
  removed: Removed = { claims: [], links: new Map() };
  private readonly built = new Memories();
  private readonly dependencies: Dependencies;
  private readonly idsByChat = new SetMap();
  /** Claims that have changed since their memories were built. */
  private readonly dirty = new Set<string>();
  /** The later claims that link to each claim, or once did. Built at the first removal. */
  private linkedFrom?: SetMap;
  /** The claims that are connected to an edit or a decision of the user's, or once were. Built when first needed. */
  private nearUserInput?: Set<string>;

  constructor(readonly claimIndex: ClaimIndex) {
    this.dependencies = new Dependencies(claimIndex);
    const storedClaims = claimIndex.all();
    for (const stored of storedClaims) this.register(stored);
    for (const memory of buildMemories(storedClaims.filter(isReady))) this.built.add(memory);
  }

  get memories(): Memories {
    if (this.dirty.size > 0) this.rebuild();
    return this.built;
  }

  /** The claims that were in one memory with this claim when memories were last read. It rebuilds nothing. */
  lastMergedWith(id: string): Claim[] {
    return this.built.find(id)?.claims ?? [];
  }

  fromChat(chat: string): StoredClaim[] {
    return this.idsByChat.get(chat).map((id) => this.claimIndex.get(id)!);
  }

  /** Whether the user has edited this claim or decided something about it. Reading its chat again must not undo that. */
  isUserOwned(stored: StoredClaim): boolean {
    return hasDecision(stored) || this.editsOf(stored.claim.id).length > 0;
  }

  /** Whether a decision of the user's depends on this claim, even one that is stored on another claim. */
  isDecided(stored: StoredClaim): boolean {
    if (!this.mayDependOnUser(stored)) return false;
    const { id } = stored.claim;
    const memory = this.memories.find(id);
    const isOwnedOrNamed = (one: string): boolean =>
      this.isUserOwned(this.claimIndex.get(one)!) ||
      this.dependencies
        .dependentsOf(one)
        .some(({ actions }) => actions.some((action) => 'earlier' in action && action.earlier === one));
    return (
      isOwnedOrNamed(id) ||
      (memory !== undefined && (memory.choices.length > 0 || memory.claims.some((one) => isOwnedOrNamed(one.id))))
    );
  }

  /** The user's edits of this claim, which need not be stored itself. */
  editsOf(id: string): StoredClaim[] {
    return this.dependencies.dependentsOf(id).filter(({ claim }) => claim.edits === id);
  }

  add(stored: StoredClaim, vector?: Int8Array): void {
    this.claimIndex.add(stored);
    if (vector) this.claimIndex.setVector(stored.claim.id, vector);
    this.register(stored);
    this.dirty.add(stored.claim.id);
  }

  update(stored: StoredClaim, changes: Partial<Omit<StoredClaim, 'claim'>>): void {
    this.unregister(stored);
    this.register(Object.assign(stored, changes));
    this.claimIndex.touch(stored.claim.id);
  }

  addAction(memory: Memory, action: Action): void {
    const stored = this.claimIndex.get(memory.lead)!;
    // The action must be later than those that it overrides, even if they come from a clock that is ahead.
    const exclusive = EXCLUSIVE_ACTIONS.find((types) => types.includes(action.type)) ?? [];
    const overridden = memory.claims.flatMap(({ id }) => this.claimIndex.get(id)?.actions ?? []);
    const at = Math.max(
      action.at,
      ...overridden.flatMap((other) => (exclusive.includes(other.type) ? other.at + 1 : [])),
    );
    this.update(stored, { actions: [...stored.actions, { ...action, at }] });
  }

  /** Changes fields that the claim's id does not depend on. */
  amend(stored: StoredClaim, changes: Pick<Claim, 'held' | 'source'>): void {
    this.update(Object.assign(stored, { claim: { ...stored.claim, ...changes } }), {});
  }

  /** Replaces a claim's context. The claim keeps its links and needs a new vector. */
  setContext(stored: StoredClaim, context: Claim['context']): void {
    this.unregister(stored);
    this.claimIndex.remove(stored.claim.id);
    this.add({ ...stored, claim: { ...stored.claim, context } });
  }

  /** For claims that no longer follow from what is stored. Claims that the user forgets go through `removal/`. */
  remove(storedClaims: StoredClaim[]): void {
    for (const stored of new Set(storedClaims))
      this.removed.claims.push({ stored, vector: this.claimIndex.vectorOf(stored.claim.id) });
    this.keepingChoices(storedClaims, 'removing', () => this.detach(storedClaims));
  }

  relink(stored: StoredClaim, changes: Partial<Omit<StoredClaim, 'claim'>>): void {
    this.keepingChoices(stored.links ? [stored] : [], 'unlinking', () => this.update(stored, changes));
  }

  /** Moves claims to another account or space. They keep their links to each other and find new neighbours there. */
  move(
    storedClaims: StoredClaim[],
    scope: Partial<Scope>,
    filedAt = (stored: StoredClaim): number => movedAtOf(stored) + 1,
  ): void {
    const ids = new Set(storedClaims.map(({ claim }) => claim.id));
    const vectors = storedClaims.map(({ claim }) => this.claimIndex.vectorOf(claim.id));
    this.keepingChoices(storedClaims, 'unlinking', () => {
      this.detach(storedClaims);
      for (const [i, stored] of storedClaims.entries()) {
        this.recordLostLinks(stored);
        const links = stored.links?.filter(({ earlier }) => ids.has(earlier));
        this.add(
          { ...stored, claim: { ...stored.claim, ...scope }, links, stale: true, filedAt: filedAt(stored) },
          vectors[i],
        );
      }
    });
  }

  /** Stores each choice on its claim, if that claim's memory has lost it. */
  restoreChoices(choices: KeptChoice[]): void {
    for (const choice of choices) {
      const stored = this.claimIndex.get(choice.claim);
      const isStored = stored?.actions.some(({ id }) => id === choice.action.id);
      if (stored && !isStored && hasLost(this.memories, choice))
        this.update(stored, { actions: [...stored.actions, choice.action] });
    }
  }

  /** Returns what has been removed since the last call. */
  takeRemoved(): Removed {
    const { removed } = this;
    this.removed = { claims: [], links: new Map() };
    return removed;
  }

  /** False means that no edit or decision affects this claim's memory. Finding that out rebuilds no memories. */
  private mayDependOnUser({ claim }: StoredClaim): boolean {
    this.nearUserInput ??= this.dependencies.collect(
      this.claimIndex.all().flatMap((stored) => (hasUserInput(stored) ? stored.claim.id : [])),
      new Set(),
    );
    return this.nearUserInput.has(claim.id);
  }

  private keepingChoices(storedClaims: StoredClaim[], how: Regrouping, regroup: () => void): void {
    const affected = storedClaims.filter((stored) => this.mayDependOnUser(stored));
    const choices = affected.length > 0 ? choicesAround(this.memories, affected, how) : [];
    regroup();
    this.restoreChoices(choices);
  }

  private detach(storedClaims: StoredClaim[]): void {
    if (storedClaims.length === 0) return;
    const ids = new Set(storedClaims.map(({ claim }) => claim.id));
    for (const id of ids) {
      this.unregister(this.claimIndex.get(id)!);
      this.claimIndex.remove(id);
    }
    if (!this.linkedFrom) {
      this.linkedFrom = new SetMap();
      for (const stored of this.claimIndex.all()) this.indexLinks(stored);
    }
    for (const id of [...ids].flatMap((removed) => this.linkedFrom!.get(removed))) {
      const stored = this.claimIndex.get(id);
      if (!stored?.links?.some(({ earlier }) => ids.has(earlier))) continue;
      this.recordLostLinks(stored);
      this.update(stored, { links: stored.links.filter(({ earlier }) => !ids.has(earlier)), stale: true });
    }
  }

  private recordLostLinks({ claim, links }: StoredClaim): void {
    if (links && !this.removed.links.has(claim.id)) this.removed.links.set(claim.id, links);
  }

  private register(stored: StoredClaim): void {
    const { id, source } = stored.claim;
    this.dependencies.add(stored);
    if (source) this.idsByChat.add(source.chat, id);
    if (this.linkedFrom) this.indexLinks(stored);
    const near = this.nearUserInput;
    if (near && (hasUserInput(stored) || [id, ...dependenciesOf(stored)].some((one) => near.has(one))))
      this.dependencies.collect([id], near);
    // Claims in a shared space stay as they were published, so they are never linked.
    if ((!stored.links || stored.stale) && !isShared(stored.claim.space)) this.unlinked.add(id);
  }

  private indexLinks({ claim, links = [] }: StoredClaim): void {
    for (const { earlier } of links) this.linkedFrom!.add(earlier, claim.id);
  }

  private unregister(stored: StoredClaim): void {
    const { id, source } = stored.claim;
    this.dependencies.delete(stored);
    for (const earlier of dependenciesOf(stored)) this.dirty.add(earlier);
    if (source) this.idsByChat.delete(source.chat, id);
    this.unlinked.delete(id);
    this.dirty.add(id);
  }

  private rebuild(): void {
    const storedClaims: StoredClaim[] = [];
    for (const id of this.dependencies.collect(this.dirty, new Set())) {
      const stored = this.claimIndex.get(id);
      if (stored && isReady(stored)) storedClaims.push(stored);
      this.built.removeByClaim(id);
    }
    this.dirty.clear();
    for (const memory of buildMemories(storedClaims)) this.built.add(memory);
  }
}
