// A message reaches us as JSON, as rendered text and in exports, with different spacing and markup each time.
// Its letters and digits stay the same, so identity and positions are counted in those.
import type { Range } from './range';

/** Replaces each letter of forgotten words. It counts as a letter, so that positions do not move. */
export const BLANK = '█';

const NOT_LETTERS = /[^\p{L}\p{N}█]+/gu;
const LETTER = /[\p{L}\p{N}█]/gu;

export const lettersOf = (text: string): string => text.replace(NOT_LETTERS, '');

export const foldedLetters = (text: string): string => lettersOf(text).toLowerCase();

/** Converts UTF-16 offsets to positions counted in letters and digits. */
export const inLetters = (text: string, { start, end }: Range): Range => ({
  start: lettersOf(text.slice(0, start)).length,
  end: lettersOf(text.slice(0, end)).length,
});

/** Blanks ranges that were measured with `inLetters`. The text keeps its length. */
export function blankLetters(text: string, ranges: Range[]): string {
  let position = 0;
  return text.replace(LETTER, (letter) => {
    const isBlanked = ranges.some(({ start, end }) => start <= position && position < end);
    position += letter.length;
    return isBlanked ? BLANK.repeat(letter.length) : letter;
  });
}

/** Blanks ranges of UTF-16 offsets. */
export function blankRanges(text: string, ranges: Range[]): string {
  if (ranges.length === 0) return text;
  const isBlanked = new Uint8Array(text.length);
  for (const { start, end } of ranges) isBlanked.fill(1, start, end);
  return text.replace(LETTER, (letter, offset: number) => (isBlanked[offset] ? BLANK.repeat(letter.length) : letter));
}
