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
  /** How many of the terms the row itself has. */
  termCounts: Uint16Array;
}

export function scoreByWords({ shards, offsets, size, chats, chatOf, lengths }: Corpus, terms: string[]): WordScores {
  const [turns, termCounts, chatScores] = [
    new Float32Array(size),
    new Uint16Array(size),
    new Float32Array(chats.length),
  ];
  const totalLength = sumBy(shards, ({ postings }) => postings.totalLength);
  // Both concern the term in hand.
  const worths = new Float32Array(size);
  const chatCounts = new Uint32Array(chats.length);

  function raise(row: number, worth: number): void {
    if (worth <= worths[row]!) return;
    turns[row]! += worth - worths[row]!;
    worths[row] = worth;
  }

  function add(row: number, count: number, rarity: number): void {
    const worth = rarity * worthOf(count, (lengths[row]! * size) / totalLength, LENGTH_WEIGHT);
    const chat = chatOf[row]!;
    termCounts[row]!++;
    chatCounts[chat]! += count;
    raise(row, worth);
    for (let i = 0; i < LENT.length; i++) {
      const near = row + LENT[i]!.distance;
      if (near >= 0 && near < size && chatOf[near] === chat) raise(near, LENT[i]!.share * worth);
    }
  }

  function addChats(): void {
    const having: number[] = [];
    for (let chat = 0; chat < chats.length; chat++) if (chatCounts[chat]) having.push(chat);
    const rarity = rarityOf(having.length, chats.length);
    for (const chat of having)
      chatScores[chat]! += rarity * worthOf(chatCounts[chat]!, (chats[chat]!.length * chats.length) / totalLength);
  }

  for (const term of new Set(terms)) {
    const runs = shards.map(({ postings }) => runOf(postings, term));
    const having = sumBy(runs, ([from, to]) => to - from);
    const rarity = rarityOf(having, size);
    for (const [shard, [from, to]] of runs.entries()) {
      const { rows, counts } = shards[shard]!.postings;
      for (let i = from; i < to; i++) add(offsets[shard]! + rows[i]!, counts[i]!, rarity);
    }
    addChats();
    worths.fill(0);
    chatCounts.fill(0);
  }
  return { turns, chats: chatScores, termCounts };
}
