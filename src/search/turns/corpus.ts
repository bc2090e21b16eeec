import type { ArrayPool } from './array-pool';
import type { TurnPosition, TurnShard } from './shard';

const BUCKETS = 4096;

export interface TurnFilter {
  isWanted(chat: string): boolean;
  since?: number;
  until?: number;
}

/** Numbers the rows and the chats of all shards in one sequence, for one search. */
export class Corpus {
  readonly size: number;
  readonly chatCount: number;
  /** The first row of each shard. */
  readonly offsets: number[] = [];
  /** For each row: its shard, its chat, its time, its length in terms, and 1 if it passes the filter. */
  readonly shardOf: Uint16Array;
  readonly chatOf: Int32Array;
  readonly times: Float64Array;
  readonly lengths: Uint32Array;
  readonly wanted: Uint8Array;
  /** For each chat: its length in terms, and its first row. */
  readonly chatLengths: Uint32Array;
  private readonly chatStarts: Uint32Array;
  /** The first chat of each shard. */
  private readonly chatOffsets: number[] = [];

  constructor(
    readonly shards: TurnShard[],
    { isWanted, since = -Infinity, until = Infinity }: TurnFilter,
    readonly pool: ArrayPool,
  ) {
    [this.size, this.chatCount] = [0, 0];
    for (const { times, chats } of shards) {
      this.offsets.push(this.size);
      this.chatOffsets.push(this.chatCount);
      this.size += times.length;
      this.chatCount += chats.length;
    }
    this.shardOf = pool.take(Uint16Array, this.size);
    this.chatOf = pool.take(Int32Array, this.size);
    this.times = pool.take(Float64Array, this.size);
    this.lengths = pool.take(Uint32Array, this.size);
    this.wanted = pool.take(Uint8Array, this.size);
    this.chatLengths = pool.take(Uint32Array, this.chatCount);
    this.chatStarts = pool.take(Uint32Array, this.chatCount);

    const { chatOf, times, lengths, wanted, chatLengths } = this;
    let [row, chat] = [0, 0];
    for (const [number, shard] of shards.entries()) {
      this.shardOf.fill(number, row, row + shard.times.length);
      times.set(shard.times, row);
      lengths.set(shard.postings.lengths, row);
      for (const [key, turnCount] of shard.chats) {
        const isChatWanted = isWanted(key);
        this.chatStarts[chat] = row;
        for (const end = row + turnCount; row < end; row++) {
          chatOf[row] = chat;
          wanted[row] = isChatWanted && since <= times[row]! && times[row]! <= until ? 1 : 0;
          chatLengths[chat]! += lengths[row]!;
        }
        chat++;
      }
    }
  }

  positionOf(row: number): TurnPosition {
    const [shard, chat] = [this.shardOf[row]!, this.chatOf[row]!];
    const [key] = this.shards[shard]!.chats[chat - this.chatOffsets[shard]!]!;
    return { chat: key, index: row - this.chatStarts[chat]! };
  }

  /** The `count` wanted rows with about the highest scores above zero. A histogram is quicker than sorting them all. */
  best(scores: Float32Array, count: number): number[] {
    const { wanted, size } = this;
    const histogram = this.pool.take(Uint32Array, BUCKETS);
    let top = 0;
    for (let row = 0; row < size; row++) if (wanted[row] && scores[row]! > top) top = scores[row]!;
    if (top === 0) return [];
    const scale = (BUCKETS - 1) / top;
    for (let row = 0; row < size; row++) if (wanted[row]) histogram[Math.floor(scores[row]! * scale)]!++;
    let [lowest, remaining] = [BUCKETS - 1, count];
    while (lowest > 0 && histogram[lowest]! < remaining) remaining -= histogram[lowest--]!;
    const rows: number[] = [];
    // Later rows were stored more recently, so they win ties.
    for (let row = size - 1; row >= 0; row--) {
      if (!wanted[row] || scores[row] === 0) continue;
      const bucket = Math.floor(scores[row]! * scale);
      if (bucket > lowest || (bucket === lowest && remaining-- > 0)) rows.push(row);
    }
    return rows;
  }
}
