// Highlights the matches in a search result, and cuts an excerpt around them.
import { escapeRegExp, maxBy, memoize } from 'es-toolkit';
import type { MarkedText } from '../domain/protocol/history';
import { hasHan } from './language';
import { slice, type Range } from './range';
import { pieceRanges, termsOf } from './terms';

/** Limits the work of choosing an excerpt, which compares marks in pairs. */
const MAX_COMPARED = 200;

export type Marker = (text: string) => Range[];

export function mergeRanges(ranges: Range[]): Range[] {
  const marks: Range[] = [];
  for (const range of ranges) {
    const last = marks.at(-1);
    if (last && last.end >= range.start) last.end = Math.max(last.end, range.end);
    else marks.push({ ...range });
  }
  return marks;
}

/** Finds where a text has any of these terms. A lone Chinese character is marked only if no longer term matches. */
export function createMarker(terms: string[]): Marker {
  const wanted = new Set(terms);
  // A stem differs from its word only at the end, so most words are ruled out without being stemmed.
  const mayMatch = new RegExp(terms.map((term) => escapeRegExp(term.slice(0, -2) || term[0]!)).join('|'), 'i');
  const matches = memoize((word: string) => termsOf(word).some((term) => wanted.has(term)));
  return (text) => {
    const [words, characters] = [[] as Range[], [] as Range[]];
    for (const piece of wanted.size > 0 ? pieceRanges(text) : []) {
      const word = slice(text, piece);
      if (!mayMatch.test(word)) continue;
      if (!hasHan(word)) {
        if (matches(word)) words.push(piece);
        continue;
      }
      for (let start = piece.start; start < piece.end; start++) {
        if (start + 1 < piece.end && wanted.has(text.slice(start, start + 2))) words.push({ start, end: start + 2 });
        else if (wanted.has(text[start]!)) characters.push({ start, end: start + 1 });
      }
    }
    return mergeRanges(words.length > 0 ? words : characters);
  };
}

/** About `length` characters (half as many in Chinese) around the place with the most different marks. */
export function excerptOf(text: string, marks: Range[], length: number): MarkedText {
  const room = hasHan(text.slice(0, 200)) ? Math.round(length / 2) : length;
  const lead = Math.round(room / 5);
  const compared = marks.slice(0, MAX_COMPARED);
  const variety = ({ start }: Range): number =>
    new Set(
      compared
        .filter((mark) => start <= mark.start && mark.end <= start + room - lead)
        .map((mark) => slice(text, mark).toLowerCase()),
    ).size;
  const from = Math.max(0, Math.min((maxBy(compared, variety)?.start ?? 0) - lead, text.length - room));
  const window = text.slice(from, from + room);
  const cutWord = (pattern: RegExp): number => pattern.exec(window)?.[0].length ?? 0;
  const start = from === 0 ? 0 : from + cutWord(/^\S{0,12}\s+|^\p{Surrogate}/u);
  const end = from + room >= text.length ? text.length : from + room - cutWord(/\s+\S{0,12}$|\p{Surrogate}$/u);
  const [opening, closing] = [start > 0 ? '…' : '', end < text.length ? '…' : ''];
  const moved = (offset: number): number => Math.min(end, Math.max(start, offset)) - start + opening.length;
  return {
    text: opening + text.slice(start, end) + closing,
    marks: marks
      .filter((mark) => mark.end > start && mark.start < end)
      .map((mark) => ({ start: moved(mark.start), end: moved(mark.end) })),
  };
}
