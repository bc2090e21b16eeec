import type { Action, Entry } from '../../domain/claim';
import type { Memory } from '../../domain/memory';
import { isShared, type Scope } from '../../domain/scope';
import { fold, tiedIds } from '../../reconcile/fold';
import { Memories } from './memories';
import type { Shelf } from './shelf';

const SIGNALS: Action['type'][] = ['used', 'useful', 'not-now', 'sent-to'];

function setAt(map: Map<string, Set<string>>, key: string): Set<string> {
  if (!map.has(key)) map.set(key, new Set());
  return map.get(key)!;
}

/** A learned claim shows only once it has been compared with its neighbours, so that no duplicate flickers. */
const isReady = ({ claim, links }: Entry): boolean => !claim.source || links !== undefined;

/** The claims and actions, and the memories folded from them. A change folds again only the claims that it touches. */
export class Ledger {
  /** Claims whose links are missing or out of date. */
  readonly unlinked = new Set<string>();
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
    const later = [...(this.tiedFrom.get(claim.id) ?? [])];
    return (
      actions.some(({ type }) => !SIGNALS.includes(type)) ||
      later.some((id) => this.shelf.get(id)?.claim.edits === claim.id)
    );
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
    this.update(entry, { actions: [...entry.actions, action] });
  }

  remove(entries: Entry[]): void {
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
      this.update(entry, { links: entry.links.filter(({ earlier }) => !ids.has(earlier)), stale: true });
    }
  }

  /** Gives claims another owner or space. They keep their links to each other and find new neighbours there. */
  move(entries: Entry[], scope: Partial<Scope>): void {
    const ids = new Set(entries.map(({ claim }) => claim.id));
    const vectors = entries.map(({ claim }) => this.shelf.vectorOf(claim.id));
    this.remove(entries);
    for (const [i, entry] of entries.entries()) {
      const links = entry.links?.filter(({ earlier }) => ids.has(earlier));
      this.add({ ...entry, claim: { ...entry.claim, ...scope }, links, stale: true }, vectors[i]);
    }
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
