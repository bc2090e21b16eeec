import { rangesOf, slice, type Range } from './range';

// A full stop does not end a sentence inside "fly.io" or "3.5", or after a title such as "Dr".
const SENTENCE =
  /(?:[^.!?。！？\n]|[.!?](?=[\p{L}\p{N}])(?!\p{Script=Han})|(?<=\b(?:Dr|Mr|Mrs|Ms|St|Prof|vs|e\.g|i\.e))\.){1,600}[.!?。！？]*/gu;
const CLAUSE_BREAK = /[,:](?!\d)|[，；;：]| [-–—]+ |——|\.{2,}|…|(?<=\p{Script=Han}) +(?=\p{Script=Han})/gu;

function trimmed(text: string, range: Range): Range {
  const part = slice(text, range);
  return { start: range.end - part.trimStart().length, end: range.start + part.trimEnd().length };
}

const withoutEmpty = (text: string, ranges: Range[]): Range[] =>
  ranges.map((range) => trimmed(text, range)).filter(({ start, end }) => start < end);

export const sentenceRanges = (text: string): Range[] => withoutEmpty(text, rangesOf(text, SENTENCE));

export const sentencesOf = (text: string): string[] => sentenceRanges(text).map((range) => slice(text, range));

export function clauseRanges(text: string): Range[] {
  return sentenceRanges(text).flatMap(({ start, end }) => {
    const breaks = rangesOf(text.slice(start, end), CLAUSE_BREAK);
    const starts = [start, ...breaks.map((cut) => start + cut.end)];
    const clauses = starts.map((from, i) => ({ start: from, end: start + (breaks[i]?.start ?? end - start) }));
    return withoutEmpty(text, clauses);
  });
}

/** At most `length` characters, cut between words where the language has spaces. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/\s+\S{0,20}$|\p{Surrogate}$/u, '')}…`;
}
