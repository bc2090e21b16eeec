import { sumBy } from 'es-toolkit';
import { rarityOf, runOf, termWeightOf } from '../keywords';
import type { Corpus } from './corpus';

/** BM25's `b`. It is lower than usual, because a long turn usually has more content and not just more words. */
const LENGTH_WEIGHT = 0.3;
/** Nearby turns get a share of a term's score, because an answer often does not repeat the words of its question. */
const NEIGHBOUR_SHARES = [
  { distance: 1, share: 0.7 },
  { distance: 2, share: 0.4 },
  { distance: -1, share: 0.4 },
  { distance: -2, share: 0.25 },
];

export interface WordScores {
  /** For each row, BM25. A term that the row lacks can score through a nearby turn. */
  turns: Float32Array;
  /** For each chat, BM25 of its whole text. */
  chats: Float32Array;
  /** How many of the terms the row itself has. */
  termCounts: Uint16Array;
}

export function scoreByWords(
  { shards, offsets, size, chatCount, chatOf, chatLengths, lengths, pool }: Corpus,
  terms: string[],
): WordScores {
  const turns = pool.take(Float32Array, size);
  const termCounts = pool.take(Uint16Array, size);
  const chatScores = pool.take(Float32Array, chatCount);
  const totalLength = sumBy(shards, ({ postings }) => postings.totalLength);
  // These two are for the current term, and are reset after it.
  const termScores = pool.take(Float32Array, size);
  const occurrencesInChat = pool.take(Uint32Array, chatCount);

  function keepHighest(row: number, score: number): void {
    if (score <= termScores[row]!) return;
    turns[row]! += score - termScores[row]!;
    termScores[row] = score;
  }

  function add(row: number, count: number, rarity: number): void {
    const score = rarity * termWeightOf(count, (lengths[row]! * size) / totalLength, LENGTH_WEIGHT);
    const chat = chatOf[row]!;
    termCounts[row]!++;
    occurrencesInChat[chat]! += count;
    keepHighest(row, score);
    for (let i = 0; i < NEIGHBOUR_SHARES.length; i++) {
      const near = row + NEIGHBOUR_SHARES[i]!.distance;
      if (near >= 0 && near < size && chatOf[near] === chat) keepHighest(near, NEIGHBOUR_SHARES[i]!.share * score);
    }
  }

  function addChats(): void {
    let chatsWithTerm = 0;
    for (let chat = 0; chat < chatCount; chat++) if (occurrencesInChat[chat]) chatsWithTerm++;
    const rarity = rarityOf(chatsWithTerm, chatCount);
    for (let chat = 0; chat < chatCount; chat++) {
      if (occurrencesInChat[chat])
        chatScores[chat]! +=
          rarity * termWeightOf(occurrencesInChat[chat]!, (chatLengths[chat]! * chatCount) / totalLength);
    }
  }

  for (const term of new Set(terms)) {
    const runs = shards.map(({ postings }) => runOf(postings, term));
    const rowsWithTerm = sumBy(runs, ([from, to]) => to - from);
    const rarity = rarityOf(rowsWithTerm, size);
    for (const [shard, [from, to]] of runs.entries()) {
      const { rows, counts } = shards[shard]!.postings;
      for (let i = from; i < to; i++) add(offsets[shard]! + rows[i]!, counts[i]!, rarity);
    }
    addChats();
    termScores.fill(0);
    occurrencesInChat.fill(0);
  }
  return { turns, chats: chatScores, termCounts };
}
