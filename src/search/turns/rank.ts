// Keywords, meaning, the chat around a turn and a date that the query names, added up in units of BM25.
import { union } from 'es-toolkit';
import { DAY } from '../../domain/time';
import { rarityOf } from '../keywords';
import { Nearness } from './by-meaning';
import { scoreByWords } from './by-words';
import { Corpus, type TurnFilter } from './corpus';
import type { TurnPlace, TurnShard } from './shard';

const CANDIDATES = 1500;
const WEIGHTS = { meaning: 1.2, chatWords: 0.5, chatMeaning: 0.7, inPeriod: 2, soonAfter: 1.3, substance: 1.5 };
/** "Thanks!" is seldom what is sought. Past this length no turn is favoured for being long. */
const SUBSTANTIAL_TERMS = 30;
/** A query this long asks something, which the turn next to its words may answer. A shorter one looks a word up. */
const QUESTION_TERMS = 4;
/** A turn with none of the query's words needs this much to be a result. */
const NEAR = { similarity: 0.3, standing: 2, shareOfTop: 0.4 };
/** What happened is often told of some days later. */
const TOLD_WITHIN = 7 * DAY;

export interface TurnQuery {
  terms: string[];
  /** Absent when the model did not answer in time. */
  vector?: Int8Array;
  period?: { start: number; end: number };
}

export interface TurnHit extends TurnPlace {
  score: number;
  /** Absent when the query or the turn has no vector. */
  similarity?: number;
}

/** The fewer turns a period has, the more it says to be one of them. */
function timeliness({ times, size }: Corpus, period: TurnQuery['period']): (row: number) => number {
  if (!period) return () => 0;
  const isAround = (time: number): boolean => period.start - DAY <= time && time <= period.end + TOLD_WITHIN;
  const rarity = rarityOf(times.filter(isAround).length, size);
  return (row) =>
    isAround(times[row]!) ? rarity * (times[row]! <= period.end ? WEIGHTS.inPeriod : WEIGHTS.soonAfter) : 0;
}

/** Best first. */
export function rankTurns(shards: TurnShard[], { terms, vector, period }: TurnQuery, filter: TurnFilter): TurnHit[] {
  const corpus = new Corpus(shards, filter);
  const { chatOf, times, lengths } = corpus;
  const words = scoreByWords(corpus, terms);
  const nearness = vector && new Nearness(corpus, vector);
  const timely = timeliness(corpus, period);
  const isQuestion = terms.length >= QUESTION_TERMS;
  const matches = (row: number): boolean => (isQuestion ? words.turns[row]! > 0 : words.hasTerm[row] === 1);
  const byWords = (row: number): number =>
    words.turns[row]! + WEIGHTS.chatWords * words.chats[chatOf[row]!]! + timely(row);

  const matching = corpus.best(
    words.turns.map((_, row) => (matches(row) ? byWords(row) : 0)),
    CANDIDATES,
  );
  const chatStandings = new Float32Array(corpus.chats.length);
  const candidates = union(matching, nearness?.likeliest(CANDIDATES) ?? []).map((row) => {
    const similarity = nearness?.similarityOf(row);
    const standing = similarity === undefined ? 0 : nearness!.standing(similarity);
    chatStandings[chatOf[row]!] = Math.max(chatStandings[chatOf[row]!]!, standing);
    return { row, similarity, standing };
  });
  const ranked = candidates
    .filter(
      ({ row, similarity = 0, standing }) =>
        matches(row) || (similarity >= NEAR.similarity && standing >= NEAR.standing),
    )
    .map(({ row, similarity, standing }) => ({
      row,
      similarity,
      score:
        byWords(row) +
        WEIGHTS.meaning * standing +
        WEIGHTS.chatMeaning * chatStandings[chatOf[row]!]! +
        WEIGHTS.substance * Math.log(1 + Math.min(lengths[row]!, SUBSTANTIAL_TERMS)),
    }))
    .toSorted((a, b) => b.score - a.score || times[b.row]! - times[a.row]!);
  return ranked
    .filter(({ row, score }) => words.hasTerm[row] || (lengths[row] && score >= NEAR.shareOfTop * ranked[0]!.score))
    .map(({ row, score, similarity }) => ({ ...corpus.placeOf(row), score, similarity }));
}
