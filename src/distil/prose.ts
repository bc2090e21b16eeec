import { endRanges } from '../text/ends';
import { proseRanges } from '../text/machine-text';
import { overlaps, slice, type Range } from '../text/range';
import { sentenceRanges } from '../text/sentences';

/** Only this much at each end of a huge paste is split into sentences. The reader never sees more. */
const EDGE_CHARACTERS = 4000;

/** The sentences of a message, without code, logs and tables. */
export function proseSentences(text: string): Range[] {
  const ends = endRanges(text, EDGE_CHARACTERS);
  return proseRanges(text)
    .flatMap((prose) =>
      ends
        .filter((edge) => overlaps(edge, prose))
        .map(({ start, end }) => ({ start: Math.max(start, prose.start), end: Math.min(end, prose.end) })),
    )
    .flatMap((range) =>
      sentenceRanges(slice(text, range)).map(({ start, end }) => ({
        start: range.start + start,
        end: range.start + end,
      })),
    );
}
