/** UTF-16 offsets, end excluded. */
export interface Range {
  start: number;
  end: number;
}

export const overlaps = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end;

export const slice = (text: string, { start, end }: Range): string => text.slice(start, end);

export const rangesOf = (text: string, pattern: RegExp): Range[] =>
  Array.from(text.matchAll(pattern), (match) => ({ start: match.index, end: match.index + match[0].length }));

/** The parts of `0..length` that the ranges do not cover. */
export function gaps(ranges: Range[], length: number): Range[] {
  const left: Range[] = [];
  let start = 0;
  for (const range of [...ranges.toSorted((a, b) => a.start - b.start), { start: length, end: length }]) {
    if (range.start > start) left.push({ start, end: range.start });
    start = Math.max(start, range.end);
  }
  return left;
}
