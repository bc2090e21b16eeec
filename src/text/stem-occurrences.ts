// Stores of format 1 knew a forgotten word by its English stem, or its Chinese characters, and kept only a hash of that.
import { memoize, uniq } from 'es-toolkit';
import type { Finder } from './occurrences';
import { slice, type Range } from './range';
import { isUnspaced, pieceRanges, termsOf } from './terms';

/** Finds keys of which only `lengths` and a test are known. The ranges are in order, and may overlap. */
export function createStemFinder(lengths: number[], isKey: (key: string) => boolean): Finder {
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
