import { free } from '../../domain/free';
import { packPostings, unpackPostings } from '../../search/packed-postings';
import { EMPTY_SHARD, isValidShard, SPEAKERS, unembeddedRows, type TurnShard } from '../../search/turns/shard';
import type { Store, Writes } from '../../store/store';
import type { TurnShardHead } from '../../store/tables';

/** A shard of the turn index. Its small head is always in memory, and its words and vectors are read when needed. */
export class StoredShard {
  chats: TurnShardHead['chats'] = [];
  waiting = SPEAKERS.map(() => 0);
  /** The stored shard could not be read. It counts as empty, and the next write stores it as empty. */
  isDamaged = false;
  private body?: Promise<TurnShard>;
  private hasVectors = false;

  constructor(
    private readonly store: Store,
    private readonly key: string,
    private readonly model: string,
  ) {}

  async open(): Promise<this> {
    try {
      const { chats, model, waiting } = (await this.store.get('turnShards', this.key))!;
      this.chats = chats.map(([key, count]) => [key, count]);
      this.hasVectors = model === this.model;
      // After a model change, the real counts are known only once the words are read.
      this.waiting = SPEAKERS.map((_, speaker) => (this.hasVectors ? waiting[speaker]! : 1));
    } catch {
      this.markDamaged();
    }
    return this;
  }

  read(): Promise<TurnShard> {
    return (this.body ??= this.chats.length === 0 ? Promise.resolve(EMPTY_SHARD) : this.load());
  }

  async revise(writes: Writes, revision: (shard: TurnShard) => TurnShard): Promise<void> {
    const old = await this.read();
    const shard = revision(old);
    this.body = Promise.resolve(shard);
    this.updateHead(shard);
    writes.put('turnShards', this.key, { chats: this.chats, model: this.model, waiting: this.waiting });
    const { times, speakers, postings } = shard;
    if (postings !== old.postings)
      writes.put('turnWords', this.key, { times, speakers, postings: packPostings(postings) });
    if (shard.vectors) writes.put('turnVectors', this.key, shard.vectors);
    else writes.delete('turnVectors', this.key);
    this.hasVectors = true;
    this.isDamaged = false;
  }

  /** Call it only after the last revision has been written. */
  release(): void {
    this.body = undefined;
  }

  private async load(): Promise<TurnShard> {
    try {
      const [words, vectors] = await Promise.all([
        this.store.get('turnWords', this.key),
        this.hasVectors ? this.store.get('turnVectors', this.key) : undefined,
      ]);
      const packed = words!.postings;
      const shard = { ...words!, postings: unpackPostings(packed), chats: this.chats, vectors };
      free(packed.terms, packed.starts, packed.rows);
      if (isValidShard(shard)) return this.updateHead(shard);
    } catch {
      // A row that cannot be decoded is rebuilt, like one of the wrong shape.
    }
    return this.markDamaged();
  }

  private updateHead(shard: TurnShard): TurnShard {
    this.chats = shard.chats;
    this.waiting = SPEAKERS.map((_, speaker) => unembeddedRows(shard, speaker).length);
    return shard;
  }

  private markDamaged(): TurnShard {
    this.isDamaged = true;
    return this.updateHead(EMPTY_SHARD);
  }
}
