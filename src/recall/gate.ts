// Whether a memory would help: similar is not useful, and useful is often not similar.
import type { Memory } from '../domain/memory';
import type { Settings } from '../domain/settings';
import { identifiersOf, namesOf, termsOf } from '../text/terms';
import weights from './gate-weights.json';

/** The chance of helping that a memory needs in order to go. */
export const THRESHOLDS: Record<Settings['eagerness'], number> = { reserved: 0.55, balanced: 0.33, eager: 0.18 };

export interface Candidate {
  memory: Memory;
  /** Undefined when the model did not answer in time. */
  closeness?: { similarity: number; bar: number; best: number };
  /** How many memories that could go here share its topic. The more there are, the less likely any one is meant. */
  rivals: number;
}

export type Signals = Record<keyof typeof weights, number>;

export interface Gated {
  memory: Memory;
  chance: number;
  similarity: number;
  /** The names and codes that memory and message share. */
  exact: string[];
  signals: Signals;
}

export function gate(message: string, candidates: Candidate[]): Gated[] {
  const terms = new Set(termsOf(message));
  const codes = identifiersOf(message);
  return candidates.map(({ memory, closeness, rivals }) => {
    const own = {
      terms: [...new Set(termsOf(memory.text))],
      codes: identifiersOf(memory.text),
      names: namesOf(memory.text),
    };
    const sharedCodes = own.codes.filter((code) => codes.includes(code));
    const sharedNames = own.names.filter((name) => termsOf(name).every((term) => terms.has(term)));
    const shared = own.terms.filter((term) => terms.has(term)).length;
    const { similarity = 0, bar = 0, best = 0 } = closeness ?? {};
    const signals: Signals = {
      constant: 1,
      similarity,
      bar,
      behindBest: best - similarity,
      sharedCode: Number(sharedCodes.length > 0),
      otherCode: Number(sharedCodes.length === 0 && own.codes.length > 0),
      sharedName: Number(sharedNames.length > 0),
      sharedWords: shared / (own.terms.length + 2),
      rivals: Math.log(rivals),
      narrow: Number(memory.topic === 'project' && sharedCodes.length + sharedNames.length === 0),
      safety: Number(memory.safety),
    };
    const odds = Object.entries(weights).reduce(
      (sum, [name, weight]) => sum + weight * signals[name as keyof Signals],
      0,
    );
    const byWordsAlone = sharedCodes.length > 0 || (shared >= 2 && shared * 2 >= own.terms.length) ? 0.6 : 0;
    const chance = closeness
      ? Math.max(1 / (1 + Math.exp(-odds)), sharedCodes.length > 0 ? byWordsAlone : 0)
      : byWordsAlone;
    return { memory, chance, similarity, exact: [...sharedCodes, ...sharedNames], signals };
  });
}
