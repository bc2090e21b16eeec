import { groupBy, range } from 'es-toolkit';
import pLimit from 'p-limit';
import { rowCountOf, vectorsIn, withEdits, withVectors } from '../../search/turns/shard';
import type { ChatEdit, ChatWords, TurnVector, TurnShard } from '../../search/turns/shard';
import type { Store, Writes } from '../../store/store';
import { sortable } from '../../store/tables';
import type { Transcript } from './chats';
import { StoredShard } from './stored-shard';

/** A shard takes new chats until it has `full` rows. Its chats may then grow until row numbers run out. */
const ROWS = { full: 1024, most: 2 ** 16 };
/** More would keep every shard's stored bytes in memory at once. */
const READ_AT_ONCE = 4;
const TABLES = ['turnShards', 'turnWords', 'turnVectors'] as const;

const wordsOf = (transcript?: Transcript): ChatWords | undefined =>
  transcript && { title: transcript.chat.title, turns: transcript.turns };

const changesNothing = ({ before, after }: ChatEdit): boolean =>
  before !== undefined &&
  before.title === after?.title &&
  before.turns.length === after.turns.length &&
  before.turns.every(({ text, at }, i) => text === after.turns[i]!.text && at === after.turns[i]!.at);

/** Keywords and vectors of every stored turn. Nothing is read until it is searched or a chat's words change. */
export class TurnIndex {
  /** How thoroughly the index has been compared with the stored chats. `wrong` has the chats that did not match. */
  checked: 'no' | 'by-count' | 'by-chat' = 'no';
  readonly wrong = new Set<string>();
  private opened: StoredShard[] = [];
  private opening?: Promise<StoredShard[]>;
  private readonly shardOfChat = new Map<string, StoredShard>();
  private readonly edits = new Map<string, ChatEdit>();
  private readonly vectors: TurnVector[] = [];
  private readonly inUse = new Set<StoredShard>();
  private isSearched = false;

  constructor(
    private readonly store: Store,
    private readonly model: string,
  ) {}

  shards(): Promise<StoredShard[]> {
    return (this.opening ??= this.open().catch((error: unknown) => {
      this.opening = undefined;
      throw error;
    }));
  }

  /** All shards. They then stay in memory. */
  async loadAll(): Promise<TurnShard[]> {
    this.isSearched = true;
    return pLimit(READ_AT_ONCE).map(await this.shards(), (shard) => shard.read());
  }

  /** The vector of each turn of a chat. It releases other shards, so call it only inside a change that has made no edit. */
  async vectorsOf(key: string): Promise<(Int8Array | undefined)[]> {
    const shards = await this.shards();
    const current = this.shardOfChat.get(key);
    if (!this.isSearched) for (const shard of shards) if (shard !== current) shard.release();
    return current ? vectorsIn(await current.read(), key) : [];
  }

  /** Without `before` the chat is indexed from scratch. Without `after` it is removed. */
  recordEdit(key: string, before?: Transcript, after?: Transcript): void {
    const first = this.edits.get(key) ?? { before: wordsOf(before) };
    this.edits.set(key, { before: first.before, after: wordsOf(after) });
  }

  setVector(vector: TurnVector): void {
    this.vectors.push(vector);
  }

  chatsWithNewVectors(): string[] {
    return this.vectors.map(({ chat }) => chat);
  }

  /** Adds the shards that a change has touched to its transaction. */
  async save(writes: Writes): Promise<void> {
    const edits = [...this.edits].filter(([, edit]) => !changesNothing(edit));
    const vectors = this.vectors.splice(0);
    this.edits.clear();
    if (edits.length + vectors.length === 0 && !this.opened.some(({ isDamaged }) => isDamaged)) return;
    const shards = await this.shards();
    // Reading reveals damage, which must be known before chats are assigned to shards.
    const keys = [...edits.map(([key]) => key), ...vectors.map(({ chat }) => chat)];
    await Promise.all([shards.at(-1), ...keys.map((key) => this.shardOfChat.get(key))].map((shard) => shard?.read()));
    for (const shard of shards.filter(({ isDamaged }) => isDamaged)) {
      for (const [key, current] of this.shardOfChat) if (current === shard) this.shardOfChat.delete(key);
      await shard.revise(writes, (empty) => withEdits(empty, new Map()));
      this.checked = 'no';
    }
    const byShard = groupBy(vectors, ({ chat }) => shards.indexOf(this.shardOfChat.get(chat)!));
    const placed = this.place(shards, edits);
    for (const [number, shard] of shards.entries()) {
      const [added, own] = [byShard[number], placed.get(shard)];
      if (added) await shard.revise(writes, (old) => withVectors(old, added));
      if (own) await shard.revise(writes, (old) => withEdits(old, own));
      if (added || own) this.inUse.add(shard);
    }
    // Releases the shards that earlier changes wrote. An import writes every shard, and needs none of them again.
    for (const shard of this.inUse) {
      if (this.isSearched || placed.has(shard) || byShard[shards.indexOf(shard)]) continue;
      shard.release();
      this.inUse.delete(shard);
    }
  }

  private place(shards: StoredShard[], edits: [string, ChatEdit][]): Map<StoredShard, Map<string, ChatEdit>> {
    const placed = new Map<StoredShard, Map<string, ChatEdit>>();
    const sizes = new Map<StoredShard, number>();
    const sizeOf = (shard: StoredShard): number => sizes.get(shard) ?? rowCountOf(shard.chats);
    const put = (shard: StoredShard, key: string, edit: ChatEdit, growth: number): void => {
      sizes.set(shard, sizeOf(shard) + growth);
      placed.set(shard, (placed.get(shard) ?? new Map()).set(key, edit));
    };
    for (const [key, edit] of edits) {
      const current = this.shardOfChat.get(key);
      if (current) put(current, key, {}, -current.chats.find(([other]) => other === key)![1]);
      this.shardOfChat.delete(key);
      if (!edit.after) continue;
      const rows = edit.after.turns.length;
      const ifFits = (shard: StoredShard | undefined, room: number): StoredShard | undefined =>
        shard && sizeOf(shard) + rows <= room ? shard : undefined;
      const next = ifFits(current, ROWS.most) ?? ifFits(shards.at(-1), ROWS.full) ?? this.shardAt(shards.length);
      if (!shards.includes(next)) shards.push(next);
      put(next, key, edit, rows);
      this.shardOfChat.set(key, next);
    }
    return placed;
  }

  private shardAt(number: number): StoredShard {
    return new StoredShard(this.store, sortable(number, 6), this.model);
  }

  /** Shards are numbered from zero and never removed, so the row count also covers one that cannot be read. */
  private async open(): Promise<StoredShard[]> {
    const count = Math.max(...(await Promise.all(TABLES.map((table) => this.store.count(table)))));
    const shards = await Promise.all(range(count).map((number) => this.shardAt(number).open()));
    for (const shard of shards) for (const [key] of shard.chats) this.shardOfChat.set(key, shard);
    return (this.opened = shards);
  }
}
