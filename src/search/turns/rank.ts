// Keywords, meaning, the chat around a turn and a date that the query names, added up in units of BM25.
import { union } from 'es-toolkit';
import { DAY, type Period } from '../../domain/time';
import { rarityOf } from '../keywords';
import { Nearness } from './by-meaning';
import { scoreByWords } from './by-words';
import { Corpus, type TurnFilter } from './corpus';
import type { TurnPlace, TurnShard } from './shard';

const CANDIDATES = 700;
const WEIGHTS = {
  meaning: 1.6,
  chatWords: 0.5,
  chatMeaning: 0.7,
  inPeriod: 2,
  soonAfter: 1.3,
  substance: 1.5,
  everyTerm: 8,
};
/** "Thanks!" is seldom what is sought. Past this length no turn is favoured for being long. */
const SUBSTANTIAL_TERMS = 30;
/** A query this long asks something, which the turn next to its words may answer. A shorter one looks a word up. */
const QUESTION_TERMS = 4;
/** A turn with none of the query's words needs this much to be a result. */
const NEAR = { similarity: 0.45, standing: 2.5, shareOfTop: 0.4 };
/** What happened is often told of some days later. */
const TOLD_WITHIN = 7 * DAY;

export interface TurnQuery {
  terms: string[];
  period?: Period;
}

export interface TurnHit extends TurnPlace {
  /** Absent when the query or the turn has no vector. */
  similarity?: number;
}

/** The fewer turns a period has, the more it says to be one of them. */
function addTimeliness(scores: Float32Array, { times, size }: Corpus, { start, end }: Period): void {
  const around: number[] = [];
  for (let row = 0; row < size; row++)
    if (start - DAY <= times[row]! && times[row]! <= end + TOLD_WITHIN) around.push(row);
  const rarity = rarityOf(around.length, size);
  for (const row of around) scores[row]! += rarity * (times[row]! <= end ? WEIGHTS.inPeriod : WEIGHTS.soonAfter);
}

/** One search. Making it does all that needs no vector, which can go on while the model works. */
export class TurnSearch {
  private readonly corpus: Corpus;
  private readonly termCounts: Uint16Array;
  /** Of every row, before its meaning is counted. */
  private readonly scores: Float32Array;
  private readonly matching: Set<number>;

  constructor(shards: TurnShard[], { terms, period }: TurnQuery, filter: TurnFilter) {
    const corpus = new Corpus(shards, filter);
    const { chatOf, size } = corpus;
    const { turns, chats, termCounts } = scoreByWords(corpus, terms);
    const [scores, ofMatches] = [new Float32Array(size), new Float32Array(size)];
    const isQuestion = terms.length >= QUESTION_TERMS;
    const distinct = new Set(terms).size;
    if (period) addTimeliness(scores, corpus, period);
    for (let row = 0; row < size; row++) {
      scores[row]! += turns[row]! + WEIGHTS.chatWords * chats[chatOf[row]!]!;
      if (distinct > 1 && termCounts[row] === distinct) scores[row]! += WEIGHTS.everyTerm;
      if (isQuestion ? turns[row]! > 0 : termCounts[row]) ofMatches[row] = scores[row]!;
    }
    [this.corpus, this.termCounts, this.scores] = [corpus, termCounts, scores];
    this.matching = new Set(corpus.best(ofMatches, CANDIDATES));
  }

  /** Best first. Without a vector, keywords serve alone. */
  ranked(vector?: Int8Array): TurnHit[] {
    const { corpus, termCounts, scores, matching } = this;
    const { chatOf, times, lengths } = corpus;
    const nearness = vector && new Nearness(corpus, vector);
    const chatStandings = new Float32Array(corpus.chats.length);
    const found: { row: number; similarity?: number; score: number }[] = [];
    for (const row of union([...matching], nearness?.likeliest(CANDIDATES) ?? [])) {
      const similarity = nearness?.similarityOf(row);
      const standing = similarity === undefined ? 0 : nearness!.standing(similarity);
      chatStandings[chatOf[row]!] = Math.max(chatStandings[chatOf[row]!]!, standing);
      const substance = Math.log(1 + Math.min(lengths[row]!, SUBSTANTIAL_TERMS));
      if (matching.has(row) || (standing >= NEAR.standing && similarity! >= NEAR.similarity))
        found.push({
          row,
          similarity,
          score: scores[row]! + WEIGHTS.meaning * standing + WEIGHTS.substance * substance,
        });
    }
    for (const hit of found) hit.score += WEIGHTS.chatMeaning * chatStandings[chatOf[hit.row]!]!;
    found.sort((a, b) => b.score - a.score || times[b.row]! - times[a.row]!);
    return found
      .filter(({ row, score }) => termCounts[row] || (lengths[row] && score >= NEAR.shareOfTop * found[0]!.score))
      .map(({ row, similarity }) => Object.assign(corpus.placeOf(row), { similarity }));
  }
}
