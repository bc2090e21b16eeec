// Whether a memory would help: similar is not useful, and useful is often not similar.
import { clamp } from 'es-toolkit';
import type { Memory } from '../domain/memory';
import type { Embedding } from '../domain/model';
import { isShared, PERSONAL } from '../domain/scope';
import type { Settings } from '../domain/settings';
import type { Topic } from '../domain/topic';
import { hasHan } from '../text/language';
import { identifiersOf, namesOf, termsOf } from '../text/terms';
import fitted from './gate-weights.json';

/** The chance of helping that a memory needs in order to go. */
export const THRESHOLDS: Record<Settings['eagerness'], number> = { reserved: 0.45, balanced: 0.27, eager: 0.16 };

/** The chance given to a match of codes, or of most words when the model is late. */
const BY_WORDS_ALONE = 0.6;
/** How much similarity an unnamed narrow memory gives up when the best match is found. */
const NARROW_HANDICAP = 0.5;
/** Narrow memories are commoner in a large store than in the training text. More gives less noise, and less recall. */
const NARROW_LEANING = 1.6;
const PEOPLE: (Topic | undefined)[] = ['family', 'children', 'relationships'];

export interface Candidate {
  memory: Memory;
  /** Absent when the model did not answer in time, or has not yet read the memory. */
  match?: { similarity: number; vector: Float32Array };
  /** How many memories could go to this chat. */
  among: number;
}

export type Weights = typeof fitted;
export type Signals = Weights['gate'];

export interface Gated {
  memory: Memory;
  chance: number;
  /** Similarity, less the handicap. */
  relevance: number;
  /** The names and codes that memory and message share. */
  exact: string[];
  signals: Signals;
}

export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

/**
 * How far a memory is a detail of one named project, client or machine, weighted by the size of the store. Among
 * thousands of those, one always looks a little like the message. Inside its own project it needs no naming.
 */
function narrownessOf({ memory, match, among }: Candidate, { narrow }: Weights): number {
  if (!match || memory.space !== PERSONAL) return 0;
  let odds = narrow.at(-1)!;
  for (let i = 0; i < match.vector.length; i++) odds += match.vector[i]! * narrow[i]!;
  return logistic(odds + NARROW_LEANING) * clamp(Math.log(among / 30) / 3.5, 0, 1.6);
}

type InCommon = Record<'codes' | 'names' | 'terms' | 'own', string[]>;

function wordsInCommon(memory: string, terms: Set<string>, codes: string[]): InCommon {
  const own = [...new Set(termsOf(memory))];
  return {
    own,
    terms: own.filter((term) => terms.has(term)),
    codes: identifiersOf(memory).filter((code) => codes.includes(code)),
    names: namesOf(memory).filter((name) => termsOf(name).every((term) => terms.has(term))),
  };
}

/** How surely the message names what the memory is about, from 0 to 1. */
function namingIn({ codes, names, terms }: InCommon): number {
  if (codes.length > 0) return 1;
  if (names.length > 0) return 0.7;
  // Chinese has no capitals to mark a name, so a shared word counts for less.
  return terms.some((term) => term.length > 1 && hasHan(term)) ? 0.4 : 0;
}

export function gate(
  message: string,
  embedding: Embedding | undefined,
  candidates: Candidate[],
  weights = fitted,
): Gated[] {
  const [terms, codes] = [new Set(termsOf(message)), identifiersOf(message)];
  const read = candidates.map((candidate) => {
    const common = wordsInCommon(candidate.memory.text, terms, codes);
    const narrow = narrownessOf(candidate, weights) * (1 - namingIn(common));
    return { ...candidate, common, narrow, relevance: (candidate.match?.similarity ?? 0) - NARROW_HANDICAP * narrow };
  });
  // What others have shared does not compete with the user's own.
  const bestBeside = ({ space }: Memory): number =>
    Math.max(...read.map(({ memory, relevance }) => (isShared(space) || !isShared(memory.space) ? relevance : 0)));

  return read.map(({ memory, match, common, narrow, relevance }) => {
    const hasCode = common.codes.length > 0;
    const signals: Signals = {
      constant: 1,
      similarity: match?.similarity ?? 0,
      bar: embedding?.bar ?? 0,
      behindBest: bestBeside(memory) - relevance,
      sameTopic: Number(memory.topic === embedding?.topic),
      sharedCode: Number(hasCode),
      otherCode: Number(!hasCode && codes.length > 0 && identifiersOf(memory.text).length > 0),
      sharedPerson: Number(common.names.length > 0 && PEOPLE.includes(memory.topic)),
      sharedWords: common.terms.length / (common.own.length + 2),
      narrow,
      safety: Number(memory.safety),
    };
    const odds = Object.entries(weights.gate).reduce(
      (sum, [name, weight]) => sum + weight * signals[name as keyof Signals],
      0,
    );
    const hasMostWords = common.terms.length >= Math.max(2, common.own.length / 2);
    const byWords = hasCode || (!match && hasMostWords) ? BY_WORDS_ALONE : 0;
    return {
      memory,
      chance: Math.max(match ? logistic(odds) : 0, byWords),
      relevance,
      exact: [...common.codes, ...common.names],
      signals,
    };
  });
}
