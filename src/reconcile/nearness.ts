// Which earlier claims a claim is compared with. A comparison runs the reader, so there are only a few.
import type { Claim } from '../domain/claim';
import { wordsOf } from '../text/terms';

/** A claim is compared with the `count` nearest earlier claims that reach both floors. */
export const NEIGHBOURS = { count: 4, minNearness: 0.3, minSimilarity: 0.2 };
const SHARED_WORDS = { weight: 0.17, max: 4 };

const bonusFor = (sharedWords: number): number =>
  SHARED_WORDS.weight * Math.log1p(Math.min(sharedWords, SHARED_WORDS.max));

/** The most that claims of this similarity can reach. It saves reading the words of most claims. */
export const maxNearnessAt = (similarity: number): number => similarity + bonusFor(Infinity);

/** Similarity plus a bonus for shared words, because a vector misses the lesser subjects of a long quotation. */
export function nearnessOf(earlier: Claim, later: Claim, similarity: number): number {
  const words = wordsOf(later.text);
  return similarity + bonusFor([...wordsOf(earlier.text)].filter((word) => words.has(word)).length);
}
