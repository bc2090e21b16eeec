import { hasHan } from '../text/language';
import { proseRanges } from '../text/machine-text';
import { slice, type Range } from '../text/range';
import { sentenceRanges } from '../text/sentences';

/** More than the reader is ever shown, so that a huge paste is never cut into sentences whole. */
const EDGE_CHARACTERS = 4000;

export const roughTokens = (text: string): number => text.length / (hasHan(text) ? 1.5 : 4);

export function proseSentences(text: string): Range[] {
  const tail = Math.max(EDGE_CHARACTERS, text.length - EDGE_CHARACTERS);
  return proseRanges(text)
    .flatMap(({ start, end }) =>
      text.length <= 2 * EDGE_CHARACTERS
        ? { start, end }
        : [
            { start, end: Math.min(end, EDGE_CHARACTERS) },
            { start: Math.max(start, tail), end },
          ].filter((edge) => edge.start < edge.end),
    )
    .flatMap((range) =>
      sentenceRanges(slice(text, range)).map(({ start, end }) => ({
        start: range.start + start,
        end: range.start + end,
      })),
    );
}
