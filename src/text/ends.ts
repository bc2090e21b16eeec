// People put their own words before or after what they paste, so the middle of a long text can be skipped.
import { slice, type Range } from './range';

/** The first and the last `each` characters of a text, or the whole text if they would overlap. */
export const endRanges = ({ length }: string, each: number): Range[] =>
  length > 2 * each
    ? [
        { start: 0, end: each },
        { start: length - each, end: length },
      ]
    : [{ start: 0, end: length }];

/** A long text without its middle. */
export const bothEnds = (text: string, each: number): string =>
  endRanges(text, each)
    .map((range) => slice(text, range))
    .join('\n');
