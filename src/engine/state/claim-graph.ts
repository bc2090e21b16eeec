import { filedAtOf, type Action, type Claim, type StoredClaim, type Link } from '../../domain/claim';
import type { Memory } from '../../domain/memory';
import { isShared, type Scope } from '../../domain/scope';
import { buildMemories, tiedIds } from '../../reconcile/build-memories';
import { choicesAround, hasLost, type KeptChoice, type Regrouping } from './kept-choices';
import { Memories } from './memories';
import type { ClaimIndex } from './claim-index';

const SIGNALS: Action['type'][] = ['used', 'useful', 'not-now', 'sent-to', 'hold', 'release'];

/** Of each group, the latest stands. */
const RIVALS: Action['type'][][] = [['pin', 'unpin'], ['archive', 'retire', 'restore'], ['sending'], ['kind']];

function setAt(map: Map<string, Set<string>>, key: string): Set<string> {
  if (!map.has(key)) map.set(key, new Set());
  return map.get(key)!;
}

/** A learned claim shows only once it has been compared with its neighbours, so that no duplicate flickers. */
const isReady = ({ claim, links }: StoredClaim): boolean => !claim.source || links !== undefined;

/** What a change has taken out of the claim graph. Its consequences, and its Undo, are worked out from this. */
export interface Removed {
  claims: { stored: StoredClaim; vector?: Int8Array }[];
  /** The links that claims had before they lost some, by claim id. */
  links: Map<string, Link[]>;
}

/** The claims and actions, and the memories folded from them. A change folds again only the claims that it touches. */
export class ClaimGraph {
  /** Claims whose links are missing or out of date. */
  readonly unlinked = new Set<string>();
  removed: Removed = { claims: [], links: new Map() };
  private readonly folded = new Memories();
  private readonly tiedFrom = new Map<string, Set<string>>();
  private readonly idsByChat = new Map<string, Set<string>>();
  private readonly unfolded = new Set<string>();
  /** Made at the first removal, since most starts see none. It may name claims that have since dropped the link. */
  private onceLinkedFrom?: Map<string, Set<string>>;

  constructor(readonly claimIndex: ClaimIndex) {
    const storedClaims = claimIndex.all();
    for (const stored of storedClaims) this.register(stored);
    for (const memory of buildMemories(storedClaims.filter(isReady))) this.folded.add(memory);
  }

  get memories(): Memories {
    if (this.unfolded.size > 0) this.refold();
    return this.folded;
  }

  fromChat(chat: string): StoredClaim[] {
    return [...(this.idsByChat.get(chat) ?? [])].map((id) => this.claimIndex.get(id)!);
  }

  /** Whether the user has edited this claim or decided something about it, which no re-reading may undo. */
  isUserOwned({ claim, actions }: StoredClaim): boolean {
    return actions.some(({ type }) => !SIGNALS.includes(type)) || this.editsOf(claim.id).length > 0;
  }

  /** Whether a decision of the user's rests on it, also one that is stored on another claim. */
  isDecided(stored: StoredClaim): boolean {
    const { id } = stored.claim;
    const memory = this.memories.find(id);
    const isOwnedOrNamed = (one: string): boolean =>
      this.isUserOwned(this.claimIndex.get(one)!) ||
      [...(this.tiedFrom.get(one) ?? [])].some((later) =>
        this.claimIndex.get(later)!.actions.some((action) => 'earlier' in action && action.earlier === one),
      );
    return (
      isOwnedOrNamed(id) ||
      (memory !== undefined && (memory.choices.length > 0 || memory.claims.some((one) => isOwnedOrNamed(one.id))))
    );
  }

  /** The claims that rewrite this one by hand. It need not be in the claim graph itself. */
  editsOf(id: string): StoredClaim[] {
    return [...(this.tiedFrom.get(id) ?? [])]
      .map((later) => this.claimIndex.get(later)!)
      .filter(({ claim }) => claim.edits === id);
  }

  add(stored: StoredClaim, vector?: Int8Array): void {
    this.claimIndex.add(stored);
    if (vector) this.claimIndex.setVector(stored.claim.id, vector);
    this.register(stored);
    this.unfolded.add(stored.claim.id);
  }

  update(stored: StoredClaim, changes: Partial<Omit<StoredClaim, 'claim'>>): void {
    this.unregister(stored);
    this.register(Object.assign(stored, changes));
    this.claimIndex.touch(stored.claim.id);
  }

  act(memory: Memory, action: Action): void {
    const stored = this.claimIndex.get(memory.lead)!;
    // A choice must follow the one that it overrules, even if that was made by a clock that is ahead.
    const rivals = RIVALS.find((types) => types.includes(action.type)) ?? [];
    const overruled = memory.claims.flatMap(({ id }) => this.claimIndex.get(id)?.actions ?? []);
    const at = Math.max(action.at, ...overruled.flatMap((other) => (rivals.includes(other.type) ? other.at + 1 : [])));
    this.update(stored, { actions: [...stored.actions, { ...action, at }] });
  }

  /** Changes what its id does not depend on. */
  amend(stored: StoredClaim, changes: Pick<Claim, 'held' | 'source'>): void {
    this.update(Object.assign(stored, { claim: { ...stored.claim, ...changes } }), {});
  }

  /** Gives a claim other context. It keeps its links, and waits for a new vector. */
  setContext(stored: StoredClaim, context: Claim['context']): void {
    this.unregister(stored);
    this.claimIndex.remove(stored.claim.id);
    this.add({ ...stored, claim: { ...stored.claim, context } });
  }

  /** For claims that no longer follow from what is stored. Those that the user takes back go through `removal/`. */
  remove(storedClaims: StoredClaim[]): void {
    for (const stored of new Set(storedClaims))
      this.removed.claims.push({ stored, vector: this.claimIndex.vectorOf(stored.claim.id) });
    this.keepingChoices(storedClaims, 'removing', () => this.detach(storedClaims));
  }

  relink(stored: StoredClaim, changes: Partial<Omit<StoredClaim, 'claim'>>): void {
    this.keepingChoices(stored.links ? [stored] : [], 'parting', () => this.update(stored, changes));
  }

  /** Gives claims another owner or space. They keep their links to each other and find new neighbours there. */
  move(
    storedClaims: StoredClaim[],
    scope: Partial<Scope>,
    filedAt = (stored: StoredClaim): number => filedAtOf(stored) + 1,
  ): void {
    const ids = new Set(storedClaims.map(({ claim }) => claim.id));
    const vectors = storedClaims.map(({ claim }) => this.claimIndex.vectorOf(claim.id));
    this.keepingChoices(storedClaims, 'parting', () => {
      this.detach(storedClaims);
      for (const [i, stored] of storedClaims.entries()) {
        this.noteLostLinks(stored);
        const links = stored.links?.filter(({ earlier }) => ids.has(earlier));
        this.add(
          { ...stored, claim: { ...stored.claim, ...scope }, links, stale: true, filedAt: filedAt(stored) },
          vectors[i],
        );
      }
    });
  }

  /** Stores each choice on its claim, if that claim's memory has lost it. */
  giveBack(choices: KeptChoice[]): void {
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

  private keepingChoices(storedClaims: StoredClaim[], how: Regrouping, regroup: () => void): void {
    const choices = storedClaims.length > 0 ? choicesAround(this.memories, storedClaims, how) : [];
    regroup();
    this.giveBack(choices);
  }

  private detach(storedClaims: StoredClaim[]): void {
    if (storedClaims.length === 0) return;
    const ids = new Set(storedClaims.map(({ claim }) => claim.id));
    for (const id of ids) {
      this.unregister(this.claimIndex.get(id)!);
      this.claimIndex.remove(id);
    }
    if (!this.onceLinkedFrom) {
      this.onceLinkedFrom = new Map();
      for (const stored of this.claimIndex.all()) this.noteLinks(stored);
    }
    for (const id of [...ids].flatMap((removed) => [...(this.onceLinkedFrom!.get(removed) ?? [])])) {
      const stored = this.claimIndex.get(id);
      if (!stored?.links?.some(({ earlier }) => ids.has(earlier))) continue;
      this.noteLostLinks(stored);
      this.update(stored, { links: stored.links.filter(({ earlier }) => !ids.has(earlier)), stale: true });
    }
  }

  private noteLostLinks({ claim, links }: StoredClaim): void {
    if (links && !this.removed.links.has(claim.id)) this.removed.links.set(claim.id, links);
  }

  private register(stored: StoredClaim): void {
    const { id, source } = stored.claim;
    for (const earlier of tiedIds(stored)) setAt(this.tiedFrom, earlier).add(id);
    if (source) setAt(this.idsByChat, source.chat).add(id);
    if (this.onceLinkedFrom) this.noteLinks(stored);
    // What others have published stands as they put it.
    if ((!stored.links || stored.stale) && !isShared(stored.claim.space)) this.unlinked.add(id);
  }

  private noteLinks({ claim, links = [] }: StoredClaim): void {
    for (const { earlier } of links) setAt(this.onceLinkedFrom!, earlier).add(claim.id);
  }

  private unregister(stored: StoredClaim): void {
    const { id, source } = stored.claim;
    for (const earlier of tiedIds(stored)) {
      this.tiedFrom.get(earlier)?.delete(id);
      this.unfolded.add(earlier);
    }
    if (source) this.idsByChat.get(source.chat)?.delete(id);
    this.unlinked.delete(id);
    this.unfolded.add(id);
  }

  private refold(): void {
    const storedClaims: StoredClaim[] = [];
    // The set grows as it is walked, until it holds everything tied to what changed.
    for (const id of this.unfolded) {
      const stored = this.claimIndex.get(id);
      for (const tied of [...(stored ? tiedIds(stored) : []), ...(this.tiedFrom.get(id) ?? [])])
        this.unfolded.add(tied);
      if (stored && isReady(stored)) storedClaims.push(stored);
      this.folded.removeByClaim(id);
    }
    this.unfolded.clear();
    for (const memory of buildMemories(storedClaims)) this.folded.add(memory);
  }
}
