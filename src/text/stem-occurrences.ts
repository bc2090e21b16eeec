// Store format 1 kept a forgotten word as the hash of its English stem or of its Chinese characters.
import { memoize, uniq } from 'es-toolkit';
import type { PhraseFinder } from './occurrences';
import { slice, type Range } from './range';
import { isUnspaced, pieceRanges, termsOf } from './terms';

/** Finds words by the lengths of their keys and a test for a key. The ranges are in order, and may overlap. */
export function createStemFinder(lengths: number[], isKey: (key: string) => boolean): PhraseFinder {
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
