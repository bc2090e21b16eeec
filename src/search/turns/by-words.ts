import { sumBy } from 'es-toolkit';
import { rarityOf, runOf, worthOf } from '../keywords';
import type { Corpus } from './corpus';

/** A long turn is rarely padding, so length counts against it less than in the usual BM25. */
const LENGTH_WEIGHT = 0.3;
/** The share of a term's worth that goes to turns near the one that has it. An answer leaves out the question's words. */
const LENT = [
  { distance: 1, share: 0.7 },
  { distance: 2, share: 0.4 },
  { distance: -1, share: 0.4 },
  { distance: -2, share: 0.25 },
];

export interface WordScores {
  /** For each row, BM25 with the terms that it lacks borrowed from its neighbours. */
  turns: Float32Array;
  /** For each chat, BM25 of its whole text. */
  chats: Float32Array;
  /** 1 where the row itself has a term. */
  hasTerm: Uint8Array;
}

export function scoreByWords({ shards, offsets, size, chats, chatOf }: Corpus, terms: string[]): WordScores {
  const scores = {
    turns: new Float32Array(size),
    chats: new Float32Array(chats.length),
    hasTerm: new Uint8Array(size),
  };
  const totalLength = sumBy(shards, ({ postings }) => postings.totalLength);
  const worths = new Float32Array(size);
  const chatCounts = new Uint32Array(chats.length);

  for (const term of new Set(terms)) {
    const runs = shards.map(({ postings }) => runOf(postings, term));
    const having = sumBy(runs, ([from, to]) => to - from);
    if (having === 0) continue;
    for (const [shard, [from, to]] of runs.entries()) {
      const { rows, counts, lengths } = shards[shard]!.postings;
      for (let i = from; i < to; i++) {
        const row = offsets[shard]! + rows[i]!;
        const worth = worthOf(counts[i]!, (lengths[rows[i]!]! * size) / totalLength, LENGTH_WEIGHT);
        scores.hasTerm[row] = 1;
        chatCounts[chatOf[row]!]! += counts[i]!;
        worths[row] = Math.max(worths[row]!, worth);
        for (const { distance, share } of LENT) {
          const near = row + distance;
          if (near >= 0 && near < size && chatOf[near] === chatOf[row])
            worths[near] = Math.max(worths[near]!, share * worth);
        }
      }
    }
    const rarity = rarityOf(having, size);
    for (let row = 0; row < size; row++) scores.turns[row]! += rarity * worths[row]!;
    const chatRarity = rarityOf(chatCounts.filter(Boolean).length, chats.length);
    chatCounts.forEach((count, chat) => {
      scores.chats[chat]! += chatRarity * worthOf(count, (chats[chat]!.length * chats.length) / totalLength);
    });
    worths.fill(0);
    chatCounts.fill(0);
  }
  return scores;
}
