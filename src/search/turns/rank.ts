// Ranks turns by keywords, meaning, the rest of their chat, and a date in the query. All are added up on BM25's scale.
import { union } from 'es-toolkit';
import { DAY, type Period } from '../../domain/time';
import { rarityOf } from '../keywords';
import { ArrayPool } from './array-pool';
import { VectorScorer } from './by-meaning';
import { scoreByWords } from './by-words';
import { Corpus, type TurnFilter } from './corpus';
import type { TurnPosition, TurnShard } from './shard';

const CANDIDATES = 700;
const WEIGHTS = {
  meaning: 1.6,
  chatWords: 0.5,
  chatMeaning: 0.7,
  inPeriod: 2,
  soonAfter: 1.3,
  length: 1.5,
  everyTerm: 8,
};
/** A very short turn such as "Thanks!" ranks lower. From this length on, length makes no difference. */
const FULL_LENGTH_TERMS = 30;
/** A query this long is treated as a question, so the turns next to a match are results too. */
const QUESTION_TERMS = 4;
/** A turn with none of the query's words must reach all of these to be a result. */
const BY_MEANING_ONLY = { similarity: 0.45, zScore: 2.5, shareOfTop: 0.4 };
/** People often talk about an event some days after it. */
const SOON_AFTER = 7 * DAY;

export interface TurnQuery {
  terms: string[];
  period?: Period;
  vector: Promise<Int8Array | undefined>;
}

export interface TurnHit extends TurnPosition {
  /** Absent when the query or the turn has no vector. */
  similarity?: number;
}

/** Adds a bonus for turns from the period. Like a rare term, a period with few turns scores more. */
function addPeriodBonus(scores: Float32Array, { times, size }: Corpus, { start, end }: Period): void {
  const around: number[] = [];
  for (let row = 0; row < size; row++)
    if (start - DAY <= times[row]! && times[row]! <= end + SOON_AFTER) around.push(row);
  const rarity = rarityOf(around.length, size);
  for (const row of around) scores[row]! += rarity * (times[row]! <= end ? WEIGHTS.inPeriod : WEIGHTS.soonAfter);
}

/** The part of a search that needs no vector. */
interface KeywordResult {
  scores: Float32Array;
  termCounts: Uint16Array;
  candidates: Set<number>;
}

function searchByKeywords(corpus: Corpus, { terms, period }: TurnQuery): KeywordResult {
  const { chatOf, size, pool } = corpus;
  const { turns, chats, termCounts } = scoreByWords(corpus, terms);
  const [scores, matchScores] = [pool.take(Float32Array, size), pool.take(Float32Array, size)];
  const isQuestion = terms.length >= QUESTION_TERMS;
  const distinct = new Set(terms).size;
  if (period) addPeriodBonus(scores, corpus, period);
  for (let row = 0; row < size; row++) {
    scores[row]! += turns[row]! + WEIGHTS.chatWords * chats[chatOf[row]!]!;
    if (distinct > 1 && termCounts[row] === distinct) scores[row]! += WEIGHTS.everyTerm;
    if (isQuestion ? turns[row]! > 0 : termCounts[row]) matchScores[row] = scores[row]!;
  }
  return { scores, termCounts, candidates: new Set(corpus.best(matchScores, CANDIDATES)) };
}

function rank(corpus: Corpus, { scores, termCounts, candidates }: KeywordResult, vector?: Int8Array): TurnHit[] {
  const { chatOf, times, lengths, pool } = corpus;
  const scorer = vector && new VectorScorer(corpus, vector);
  const chatZScores = pool.take(Float32Array, corpus.chatCount);
  const found: { row: number; similarity?: number; score: number }[] = [];
  for (const row of union([...candidates], scorer?.candidates(CANDIDATES) ?? [])) {
    const similarity = scorer?.similarityOf(row);
    const zScore = similarity === undefined ? 0 : scorer!.zScore(similarity);
    chatZScores[chatOf[row]!] = Math.max(chatZScores[chatOf[row]!]!, zScore);
    const logLength = Math.log(1 + Math.min(lengths[row]!, FULL_LENGTH_TERMS));
    if (candidates.has(row) || (zScore >= BY_MEANING_ONLY.zScore && similarity! >= BY_MEANING_ONLY.similarity))
      found.push({ row, similarity, score: scores[row]! + WEIGHTS.meaning * zScore + WEIGHTS.length * logLength });
  }
  for (const hit of found) hit.score += WEIGHTS.chatMeaning * chatZScores[chatOf[hit.row]!]!;
  found.sort((a, b) => b.score - a.score || times[b.row]! - times[a.row]!);
  return found
    .filter(
      ({ row, score }) => termCounts[row] || (lengths[row] && score >= BY_MEANING_ONLY.shareOfTop * found[0]!.score),
    )
    .map(({ row, similarity }) => Object.assign(corpus.positionOf(row), { similarity }));
}

/** Best first. Keywords are scored while the model makes the query's vector. If there is none, they are used alone. */
export const searchTurns = (shards: TurnShard[], query: TurnQuery, filter: TurnFilter): Promise<TurnHit[]> =>
  ArrayPool.use(async (pool) => {
    const corpus = new Corpus(shards, filter, pool);
    const byKeywords = searchByKeywords(corpus, query);
    return rank(corpus, byKeywords, await query.vector);
  });
