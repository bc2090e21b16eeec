import type { TurnPlace, TurnShard } from './shard';

export interface TurnFilter {
  isWanted(chat: string): boolean;
  since?: number;
  until?: number;
}

/** The rows of all shards under one numbering, for the length of one search. */
export class Corpus {
  readonly size: number;
  /** The first row of each shard. */
  readonly offsets: number[] = [];
  readonly chats: { key: string; first: number; length: number }[] = [];
  readonly chatOf: Int32Array;
  readonly times: Float64Array;
  /** In terms. */
  readonly lengths: Uint32Array;
  /** 1 where the filter lets the row through. */
  readonly wanted: Uint8Array;

  constructor(
    readonly shards: TurnShard[],
    { isWanted, since = -Infinity, until = Infinity }: TurnFilter,
  ) {
    this.size = shards.reduce((offset, { times }) => (this.offsets.push(offset), offset + times.length), 0);
    const [chatOf, times, wanted] = [new Int32Array(this.size), new Float64Array(this.size), new Uint8Array(this.size)];
    this.lengths = new Uint32Array(this.size);
    for (const [i, shard] of shards.entries()) {
      const offset = this.offsets[i]!;
      times.set(shard.times, offset);
      this.lengths.set(shard.postings.lengths, offset);
      let row = offset;
      for (const [key, count] of shard.chats) {
        const chat = { key, first: row, length: 0 };
        const isChatWanted = isWanted(key);
        for (; row < chat.first + count; row++) {
          chatOf[row] = this.chats.length;
          wanted[row] = isChatWanted && since <= times[row]! && times[row]! <= until ? 1 : 0;
          chat.length += shard.postings.lengths[row - offset]!;
        }
        this.chats.push(chat);
      }
    }
    [this.chatOf, this.times, this.wanted] = [chatOf, times, wanted];
  }

  placeOf(row: number): TurnPlace {
    const { key, first } = this.chats[this.chatOf[row]!]!;
    return { chat: key, index: row - first };
  }

  /** About the `count` wanted rows that score highest, of those above zero. A histogram spares sorting them all. */
  best(scores: Float32Array, count: number): number[] {
    const { wanted, size } = this;
    const histogram = new Uint32Array(4096);
    let top = 0;
    for (let row = 0; row < size; row++) if (wanted[row] && scores[row]! > top) top = scores[row]!;
    if (top === 0) return [];
    const scale = (histogram.length - 1) / top;
    for (let row = 0; row < size; row++) if (wanted[row]) histogram[Math.floor(scores[row]! * scale)]!++;
    let [lowest, room] = [histogram.length - 1, count];
    while (lowest > 0 && histogram[lowest]! < room) room -= histogram[lowest--]!;
    const rows: number[] = [];
    // Among ties the later rows win, which are the more recently stored.
    for (let row = size - 1; row >= 0; row--) {
      if (!wanted[row] || scores[row] === 0) continue;
      const bucket = Math.floor(scores[row]! * scale);
      if (bucket > lowest || (bucket === lowest && room-- > 0)) rows.push(row);
    }
    return rows;
  }
}
