// Scores each memory's chance of helping with a message. Similarity alone predicts that badly.
import { clamp, sumBy } from 'es-toolkit';
import { fullText, HINTED, quotationsOf } from '../domain/claim';
import type { Memory } from '../domain/memory';
import type { Embedding } from '../domain/model';
import { logistic, logitOf } from '../domain/odds';
import type { StoreSize } from '../domain/recall';
import { isShared, PERSONAL } from '../domain/scope';
import type { Settings } from '../domain/settings';
import type { Topic } from '../domain/topic';
import { hasHan } from '../text/language';
import { foldedLetters } from '../text/letters';
import { identifiersOf, isWordTerm, namesOf, termsOf } from '../text/terms';
import fitted from './gate-weights.json';

/** The chance of helping that a memory needs to be sent. */
export const THRESHOLDS: Record<Settings['eagerness'], number> = { reserved: 0.45, balanced: 0.28, eager: 0.16 };

/** The chance given to a match of codes, or of most words when the model is late. */
const BY_WORDS_ALONE = 0.6;
/** Subtracted from the similarity of a narrow memory whose subject the message does not name. */
const NARROW_PENALTY = 0.5;
/**
 * Added to the log odds of being narrow, because a large store has more narrow memories than the training text. A
 * higher value gives less noise and less recall.
 */
const NARROW_BIAS = 1.6;
/** A memory this similar to the message is mostly an earlier wording of the same request. */
const RESTATES = 0.8;
const PEOPLE: (Topic | undefined)[] = ['family', 'children', 'relationships'];

export interface Candidate {
  memory: Memory;
  /** Absent when the model did not answer in time, or has not yet read the memory. */
  match?: { similarity: number; vector: Float32Array };
}

/** A message, and the memories that might go with it. */
export interface GateInput {
  words: string;
  embedding?: Embedding;
  candidates: Candidate[];
  /** How many memories could go to this chat. */
  storeSize: StoreSize;
  /** From 0 for a term that every memory has, to about 1 for one that a single memory has. */
  rarityOf(term: string): number;
}

export type GateWeights = typeof fitted;
export type Signals = GateWeights['gate'];

export interface Gated {
  memory: Memory;
  chance: number;
  /** Similarity, less the penalty for a narrow memory. */
  relevance: number;
  /** The names and codes that memory and message share. */
  exact: string[];
  signals: Signals;
}

/**
 * A narrow memory is a detail of one named project, client or machine. Among thousands of those, one always resembles
 * the message by chance, so the score grows with the store. A memory in a project is never narrow.
 */
function narrownessOf({ memory, match }: Candidate, storeSize: StoreSize, { narrow }: GateWeights): number {
  if (!match || memory.space !== PERSONAL) return 0;
  // Unrelated chats leave many mentions, which must not hide what the user has really said. So unless this memory is
  // only a hint, no more mentions are counted than there are sure memories.
  const isHint = memory.claims.every(({ confidence }) => confidence <= HINTED);
  const size = isHint ? storeSize.all : Math.min(storeSize.all, 2 * storeSize.sure);
  return logistic(logitOf(narrow, match.vector) + NARROW_BIAS) * clamp(Math.log(size / 30) / 3.5, 0, 1.6);
}

type Features = Record<'terms' | 'codes' | 'names', string[]>;
type OwnFeatures = Features & { words: Set<string>; termsOfNames: string[][] };

/** A cache. A memory is never changed in place, and is a candidate again as the user keeps typing. */
const cachedFeatures = new WeakMap<Memory, OwnFeatures>();

function featuresOf(memory: Memory): OwnFeatures {
  if (!cachedFeatures.has(memory)) {
    const text = fullText(memory);
    const terms = [...new Set(termsOf(text))];
    const names = quotationsOf(memory).flatMap(namesOf);
    const words = new Set(terms.filter(isWordTerm));
    cachedFeatures.set(memory, { terms, words, codes: identifiersOf(text), names, termsOfNames: names.map(termsOf) });
  }
  return cachedFeatures.get(memory)!;
}

/** How surely the message names what the memory is about, from 0 to 1. */
function namingScoreOf({ codes, names, terms }: Features): number {
  if (codes.length > 0) return 1;
  if (names.length > 0) return 0.7;
  // Chinese has no capitals to mark a name, so a shared word counts for less.
  return terms.some((term) => term.length > 1 && hasHan(term)) ? 0.4 : 0;
}

function similarityOf(a: Candidate['match'], b: Candidate['match']): number {
  if (!a || !b) return 0;
  let sum = 0;
  for (let i = 0; i < a.vector.length; i++) sum += a.vector[i]! * b.vector[i]!;
  return sum;
}

const chatOf = ({ claims }: Memory): string | undefined => claims.at(-1)!.source?.chat;

/** Someone who asks the same thing again learns nothing from the mention that the first message left. */
const repeatsMessage = (letters: string, { mention, context, text }: Memory): boolean =>
  mention && !context && letters.includes(foldedLetters(text));

export function gate({ words, embedding, candidates, storeSize, rarityOf }: GateInput, weights = fitted): Gated[] {
  const [terms, codes] = [new Set(termsOf(words)), identifiersOf(words)];
  const rarities = new Map([...terms].filter(isWordTerm).map((word) => [word, rarityOf(word)]));
  const allRarity = sumBy([...rarities.values()], (rarity) => rarity) + 1;
  function rarestShared(a: Set<string>, b: Set<string>): number {
    let rarest = 0;
    for (const word of a) if (b.has(word)) rarest = Math.max(rarest, rarityOf(word));
    return rarest;
  }
  const bar = embedding?.bar ?? 0;
  const letters = foldedLetters(words);
  const informative = candidates.filter(({ memory }) => !repeatsMessage(letters, memory));
  const read = informative.map((candidate) => {
    const own = featuresOf(candidate.memory);
    const common: Features = {
      terms: own.terms.filter((term) => terms.has(term)),
      codes: own.codes.filter((code) => codes.includes(code)),
      names: own.names.filter((_, i) => own.termsOfNames[i]!.every((term) => terms.has(term))),
    };
    const narrow = narrownessOf(candidate, storeSize, weights) * (1 - namingScoreOf(common));
    const relevance = (candidate.match?.similarity ?? 0) - NARROW_PENALTY * narrow;
    const rareWords = sumBy(common.terms, (term) => rarities.get(term) ?? 0) / allRarity;
    const { memory, match } = candidate;
    return { memory, match, own, common, narrow, relevance, rareWords, lead: relevance - bar + rareWords / 2 };
  });
  // An earlier request for a snack is the best match for the next one, and must not push out the user's allergy.
  const rivals = read.filter(({ match }) => (match?.similarity ?? 0) < RESTATES);
  // Shared memories do not compete with the user's own.
  const bestOfAll = Math.max(...rivals.map(({ relevance }) => relevance));
  const bestOwn = Math.max(...rivals.map(({ memory, relevance }) => (isShared(memory.space) ? 0 : relevance)));
  const leaders = rivals.toSorted((a, b) => b.lead - a.lead).slice(0, 3);
  const bestLead = leaders[0]?.lead ?? 0;
  const isPersonal = Number(/\b(?:i|im|ive|my|me|we|our|us)\b|[我咱]/i.test(words));
  const wordsKnown = [...rarities.values()].filter((rarity) => rarity < 1).length / (rarities.size + 1);
  const signalNames = Object.keys(weights.gate) as (keyof Signals)[];

  return read.map(({ memory, match, own, common, narrow, relevance, rareWords }) => {
    const hasCode = common.codes.length > 0;
    const others = leaders.filter((other) => other.memory !== memory && other.lead > 0);
    const chat = chatOf(memory);
    const signals: Signals = {
      constant: 1,
      bar,
      bestLead,
      isPersonal,
      wordsKnown,
      similarity: match?.similarity ?? 0,
      behindBest: Math.max(0, (isShared(memory.space) ? bestOfAll : bestOwn) - relevance),
      sameTopic: Number(memory.topic === embedding?.topic),
      sharedCode: Number(hasCode),
      otherCode: Number(!hasCode && codes.length > 0 && own.codes.length > 0),
      sharedPerson: Number(common.names.length > 0 && PEOPLE.includes(memory.topic)),
      sharedWords: common.terms.length / (own.terms.length + 2),
      rareWords,
      chatLead: others.find((other) => chat && chatOf(other.memory) === chat)?.lead ?? 0,
      likeLeader: Math.max(0, ...others.map((other) => other.lead * similarityOf(other.match, match))),
      wordOfLeader: Math.max(0, ...others.map((other) => other.lead * rarestShared(other.own.words, own.words))),
      narrow,
      safety: Number(memory.safety),
      mention: Number(memory.mention),
      length: Math.log(own.terms.length + 1) / 3,
    };
    const odds = sumBy(signalNames, (name) => weights.gate[name] * signals[name]);
    const hasMostWords = common.terms.length >= Math.max(2, own.terms.length / 2);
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
