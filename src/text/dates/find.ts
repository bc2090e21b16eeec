import { once } from 'es-toolkit';
import { hasHan } from '../language';
import { overlaps } from '../range';
import { chineseDates, chronoDates, years } from './calendar';
import { occurrencesNear, rangeBetween, type DateWords, type Interval } from './date-words';
import { relativeDates, weekdays } from './relative';

/** Combines two adjacent dates into one: "3 May next year", "Friday 3 May", "2015年的8月3号". */
function combined(a: DateWords, b: DateWords): DateWords | undefined {
  const range = { start: a.start, end: b.end };
  const [inner, outer] = a.repeats === 'weeks' || b.unit === 'years' ? [a, b] : [b, a];
  if (!inner.repeats) return undefined;
  if (inner.repeats === 'weeks' && outer.unit === 'days') return { ...outer, ...range };
  if (inner.repeats !== outer.unit) return undefined;
  const interval = (day: Date): Interval | undefined => inner.interval(outer.interval(day)!.first);
  return { ...inner, ...range, repeats: undefined, isVague: outer.isVague, interval };
}

function joinNeighbours(
  found: DateWords[],
  isBetween: (a: DateWords, b: DateWords) => boolean,
  join: (a: DateWords, b: DateWords) => DateWords | undefined,
): DateWords[] {
  const joined: DateWords[] = [];
  for (const next of found) {
    const last = joined.at(-1);
    const both = last && isBetween(last, next) && join(last, next);
    if (both) joined.pop();
    joined.push(both || next);
  }
  return joined;
}

const segmenter = once(() => new Intl.Segmenter('zh', { granularity: 'word' }));

/** Chinese has no spaces: 目前年薪 does not have the word 前年, and 下周一起去 does not have 周一. */
function isWholeWords(text: string, { start, end, unit }: DateWords): boolean {
  const isBoundary = (index: number): boolean =>
    (segmenter().segment(text).containing(index)?.index ?? index) === index;
  return !hasHan(text[start]!) || (isBoundary(start) && (unit !== 'days' || isBoundary(end)));
}

/** The dates that a short text names, in order. */
export function findDateWords(text: string, now: Date): DateWords[] {
  const longestFirst = [
    ...relativeDates(text, now),
    ...weekdays(text, now),
    ...years(text),
    ...chronoDates(text, now),
    ...chineseDates(text),
  ]
    .filter((found) => isWholeWords(text, found))
    .toSorted((a, b) => b.end - b.start - (a.end - a.start));
  const apart: DateWords[] = [];
  for (const found of longestFirst) if (!apart.some((other) => overlaps(other, found))) apart.push(found);
  const isBetween = (pattern: RegExp) => (a: DateWords, b: DateWords) => pattern.test(text.slice(a.end, b.start));
  const dates = joinNeighbours(
    apart.toSorted((a, b) => a.start - b.start),
    isBetween(/^,? ?(?:(?:of|on|in|the) |的)?$/i),
    combined,
  );
  const ranges = joinNeighbours(
    dates,
    isBetween(/^ ?(?:(?:to|until|till|through) (?:the )?|[到至~—–-] ?)$/i),
    rangeBetween,
  );
  return ranges.filter((found) => occurrencesNear(found, now).length > 0);
}
