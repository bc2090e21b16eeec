// Where a word occurs, in any form that a search for it would find.
import { memoize, uniq } from 'es-toolkit';
import { slice, type Range } from './range';
import { isUnspaced, pieceRanges, termsOf } from './terms';

export type Finder = (text: string) => Range[];

/** What a word is known by: the stem of each English part, and each Chinese part as it stands. */
export const keysOf = (word: string): string[] =>
  pieceRanges(word)
    .map((range) => slice(word, range))
    .map((piece) => (isUnspaced(piece) ? piece : (termsOf(piece)[0] ?? piece.toLowerCase())));

/** Finds keys of which only `lengths` and a test are known. The ranges are in order, and may overlap. */
export function createFinder(lengths: number[], isKey: (key: string) => boolean): Finder {
  const hasKey = memoize((piece: string) => [piece.toLowerCase(), ...termsOf(piece)].some(isKey));
  const widths = uniq(lengths);
  return (text) => {
    const found: Range[] = [];
    for (const piece of widths.length > 0 ? pieceRanges(text) : []) {
      if (!isUnspaced(slice(text, piece))) {
        if (hasKey(slice(text, piece))) found.push(piece);
        continue;
      }
      for (let start = piece.start; start < piece.end; start++) {
        for (const end of widths.map((width) => start + width))
          if (end <= piece.end && isKey(text.slice(start, end))) found.push({ start, end });
      }
    }
    return found;
  };
}

export function finderOf(words: string[]): Finder {
  const keys = new Set(words.flatMap(keysOf));
  return createFinder(
    [...keys].map(({ length }) => length),
    (key) => keys.has(key),
  );
}
