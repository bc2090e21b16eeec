import { filedAtOf, type Action, type Claim, type Entry, type Link } from '../../domain/claim';
import type { Memory } from '../../domain/memory';
import { isShared, type Scope } from '../../domain/scope';
import { fold, tiedIds } from '../../reconcile/fold';
import { choicesAround, hasLost, type KeptChoice, type Regrouping } from './kept-choices';
import { Memories } from './memories';
import type { Shelf } from './shelf';

const SIGNALS: Action['type'][] = ['used', 'useful', 'not-now', 'sent-to', 'hold', 'release'];

/** Of each group, the latest stands. */
const RIVALS: Action['type'][][] = [['pin', 'unpin'], ['archive', 'retire', 'restore'], ['sending'], ['kind']];

function setAt(map: Map<string, Set<string>>, key: string): Set<string> {
  if (!map.has(key)) map.set(key, new Set());
  return map.get(key)!;
}

/** A learned claim shows only once it has been compared with its neighbours, so that no duplicate flickers. */
const isReady = ({ claim, links }: Entry): boolean => !claim.source || links !== undefined;

/** What a change has taken out of the ledger. Its consequences, and its Undo, are worked out from this. */
export interface Removed {
  claims: { entry: Entry; vector?: Int8Array }[];
  /** The links that claims had before they lost some, by claim id. */
  links: Map<string, Link[]>;
}

/** The claims and actions, and the memories folded from them. A change folds again only the claims that it touches. */
export class Ledger {
  /** Claims whose links are missing or out of date. */
  readonly unlinked = new Set<string>();
  removed: Removed = { claims: [], links: new Map() };
  private readonly folded = new Memories();
  private readonly tiedFrom = new Map<string, Set<string>>();
  private readonly idsByChat = new Map<string, Set<string>>();
  private readonly unfolded = new Set<string>();
  /** Made at the first removal, since most starts see none. It may name claims that have since dropped the link. */
  private onceLinkedFrom?: Map<string, Set<string>>;

  constructor(readonly shelf: Shelf) {
    const entries = shelf.all();
    for (const entry of entries) this.register(entry);
    for (const memory of fold(entries.filter(isReady))) this.folded.add(memory);
  }

  get memories(): Memories {
    if (this.unfolded.size > 0) this.refold();
    return this.folded;
  }

  fromChat(chat: string): Entry[] {
    return [...(this.idsByChat.get(chat) ?? [])].map((id) => this.shelf.get(id)!);
  }

  /** Whether the user has edited this claim or decided something about it, which no re-reading may undo. */
  isUserOwned({ claim, actions }: Entry): boolean {
    return actions.some(({ type }) => !SIGNALS.includes(type)) || this.editsOf(claim.id).length > 0;
  }

  /** Whether a decision of the user's rests on it, also one that is stored on another claim. */
  isDecided(entry: Entry): boolean {
    const { id } = entry.claim;
    const memory = this.memories.find(id);
    const isOwnedOrNamed = (one: string): boolean =>
      this.isUserOwned(this.shelf.get(one)!) ||
      [...(this.tiedFrom.get(one) ?? [])].some((later) =>
        this.shelf.get(later)!.actions.some((action) => 'earlier' in action && action.earlier === one),
      );
    return (
      isOwnedOrNamed(id) ||
      (memory !== undefined && (memory.choices.length > 0 || memory.claims.some((one) => isOwnedOrNamed(one.id))))
    );
  }

  /** The claims that rewrite this one by hand. It need not be in the ledger itself. */
  editsOf(id: string): Entry[] {
    return [...(this.tiedFrom.get(id) ?? [])]
      .map((later) => this.shelf.get(later)!)
      .filter(({ claim }) => claim.edits === id);
  }

  add(entry: Entry, vector?: Int8Array): void {
    this.shelf.add(entry);
    if (vector) this.shelf.setVector(entry.claim.id, vector);
    this.register(entry);
    this.unfolded.add(entry.claim.id);
  }

  update(entry: Entry, changes: Partial<Omit<Entry, 'claim'>>): void {
    this.unregister(entry);
    this.register(Object.assign(entry, changes));
    this.shelf.touch(entry.claim.id);
  }

  act(memory: Memory, action: Action): void {
    const entry = this.shelf.get(memory.lead)!;
    // A choice must follow the one that it overrules, even if that was made by a clock that is ahead.
    const rivals = RIVALS.find((types) => types.includes(action.type)) ?? [];
    const overruled = memory.claims.flatMap(({ id }) => this.shelf.get(id)?.actions ?? []);
    const at = Math.max(action.at, ...overruled.flatMap((other) => (rivals.includes(other.type) ? other.at + 1 : [])));
    this.update(entry, { actions: [...entry.actions, { ...action, at }] });
  }

  /** Changes what its id does not depend on. */
  amend(entry: Entry, changes: Pick<Claim, 'held' | 'source'>): void {
    this.update(Object.assign(entry, { claim: { ...entry.claim, ...changes } }), {});
  }

  /** Gives a claim other context. It keeps its links, and waits for a new vector. */
  setContext(entry: Entry, context: Claim['context']): void {
    this.unregister(entry);
    this.shelf.remove(entry.claim.id);
    this.add({ ...entry, claim: { ...entry.claim, context } });
  }

  /** For claims that no longer follow from what is stored. Those that the user takes back go through `removal/`. */
  remove(entries: Entry[]): void {
    for (const entry of new Set(entries))
      this.removed.claims.push({ entry, vector: this.shelf.vectorOf(entry.claim.id) });
    this.keepingChoices(entries, 'removing', () => this.detach(entries));
  }

  relink(entry: Entry, changes: Partial<Omit<Entry, 'claim'>>): void {
    this.keepingChoices(entry.links ? [entry] : [], 'parting', () => this.update(entry, changes));
  }

  /** Gives claims another owner or space. They keep their links to each other and find new neighbours there. */
  move(entries: Entry[], scope: Partial<Scope>, filedAt = (entry: Entry): number => filedAtOf(entry) + 1): void {
    const ids = new Set(entries.map(({ claim }) => claim.id));
    const vectors = entries.map(({ claim }) => this.shelf.vectorOf(claim.id));
    this.keepingChoices(entries, 'parting', () => {
      this.detach(entries);
      for (const [i, entry] of entries.entries()) {
        this.noteLostLinks(entry);
        const links = entry.links?.filter(({ earlier }) => ids.has(earlier));
        this.add(
          { ...entry, claim: { ...entry.claim, ...scope }, links, stale: true, filedAt: filedAt(entry) },
          vectors[i],
        );
      }
    });
  }

  /** Stores each choice on its claim, if that claim's memory has lost it. */
  giveBack(choices: KeptChoice[]): void {
    for (const choice of choices) {
      const entry = this.shelf.get(choice.claim);
      const isStored = entry?.actions.some(({ id }) => id === choice.action.id);
      if (entry && !isStored && hasLost(this.memories, choice))
        this.update(entry, { actions: [...entry.actions, choice.action] });
    }
  }

  /** Returns what has been removed since the last call. */
  takeRemoved(): Removed {
    const { removed } = this;
    this.removed = { claims: [], links: new Map() };
    return removed;
  }

  private keepingChoices(entries: Entry[], how: Regrouping, regroup: () => void): void {
    const choices = entries.length > 0 ? choicesAround(this.memories, entries, how) : [];
    regroup();
    this.giveBack(choices);
  }

  private detach(entries: Entry[]): void {
    if (entries.length === 0) return;
    const ids = new Set(entries.map(({ claim }) => claim.id));
    for (const id of ids) {
      this.unregister(this.shelf.get(id)!);
      this.shelf.remove(id);
    }
    if (!this.onceLinkedFrom) {
      this.onceLinkedFrom = new Map();
      for (const entry of this.shelf.all()) this.noteLinks(entry);
    }
    for (const id of [...ids].flatMap((removed) => [...(this.onceLinkedFrom!.get(removed) ?? [])])) {
      const entry = this.shelf.get(id);
      if (!entry?.links?.some(({ earlier }) => ids.has(earlier))) continue;
      this.noteLostLinks(entry);
      this.update(entry, { links: entry.links.filter(({ earlier }) => !ids.has(earlier)), stale: true });
    }
  }

  private noteLostLinks({ claim, links }: Entry): void {
    if (links && !this.removed.links.has(claim.id)) this.removed.links.set(claim.id, links);
  }

  private register(entry: Entry): void {
    const { id, source } = entry.claim;
    for (const earlier of tiedIds(entry)) setAt(this.tiedFrom, earlier).add(id);
    if (source) setAt(this.idsByChat, source.chat).add(id);
    if (this.onceLinkedFrom) this.noteLinks(entry);
    // What others have published stands as they put it.
    if ((!entry.links || entry.stale) && !isShared(entry.claim.space)) this.unlinked.add(id);
  }

  private noteLinks({ claim, links = [] }: Entry): void {
    for (const { earlier } of links) setAt(this.onceLinkedFrom!, earlier).add(claim.id);
  }

  private unregister(entry: Entry): void {
    const { id, source } = entry.claim;
    for (const earlier of tiedIds(entry)) {
      this.tiedFrom.get(earlier)?.delete(id);
      this.unfolded.add(earlier);
    }
    if (source) this.idsByChat.get(source.chat)?.delete(id);
    this.unlinked.delete(id);
    this.unfolded.add(id);
  }

  private refold(): void {
    const entries: Entry[] = [];
    // The set grows as it is walked, until it holds everything tied to what changed.
    for (const id of this.unfolded) {
      const entry = this.shelf.get(id);
      for (const tied of [...(entry ? tiedIds(entry) : []), ...(this.tiedFrom.get(id) ?? [])]) this.unfolded.add(tied);
      if (entry && isReady(entry)) entries.push(entry);
      this.folded.removeByClaim(id);
    }
    this.unfolded.clear();
    for (const memory of fold(entries)) this.folded.add(memory);
  }
}
