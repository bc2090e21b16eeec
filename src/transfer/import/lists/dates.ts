// Parses dates as people, programs and spreadsheets write them in a list.
import { en } from 'chrono-node';
import { DAY } from '../../../domain/time';
import { plausibleTime } from '../usable-chat';

/** Returns undefined for text that is not a date, or for a future date. */
export type DateReader = (written: string) => number | undefined;

const WITH_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d/;
const YEAR_FIRST = /^(\d{4})(?:[-/.年] ?(\d\d?)月?(?:[-/. ]?(\d\d?)日?(?: [\d:]+)?)?)?年?$/;
const YEAR_LAST = /\b(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)\b/g;
const COMPACT = /^((?:19|20)\d\d)([01]\d)([0-3]\d)$/;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/** Noon, so that it is the same day in nearby time zones. */
function noonOf(year: number, month = 1, day = 1): number | undefined {
  const date = new Date(year < 100 ? 2000 + year : year, month - 1, day, 12);
  return date.getMonth() === month - 1 ? date.getTime() : undefined;
}

/** A spreadsheet counts days. A program counts seconds or milliseconds. */
function fromCount(count: number): number | undefined {
  if (count < 30_000) return undefined;
  if (count < 100_000) return SPREADSHEET_EPOCH + (Math.floor(count) + 0.5) * DAY;
  if (count < 1e9) return undefined;
  return Math.round(count < 1e11 ? count * 1000 : count);
}

function fromYearLast([, first, separator, second, year]: string[], isDayFirst?: boolean): number | undefined {
  const [a, b] = [Number(first), Number(second)];
  const startsWithDay = a > 12 || (b <= 12 && (a === b || separator === '.' || isDayFirst));
  // In 03/04/2025 only the year is certain.
  if (startsWithDay === undefined) return noonOf(Number(year));
  return startsWithDay ? noonOf(Number(year), b, a) : noonOf(Number(year), a, b);
}

function timeOf(written: string, isDayFirst?: boolean): number | undefined {
  if (WITH_TIME.test(written)) return Date.parse(written);
  const [, year, month = 1, day = 1] = YEAR_FIRST.exec(written) ?? COMPACT.exec(written) ?? [];
  if (year) return Number(year) > 1970 ? noonOf(Number(year), Number(month), Number(day)) : undefined;
  if (/^\d+(?:[.,]\d+)?$/.test(written)) return fromCount(Number(written.replace(',', '.')));
  const [yearLast] = written.matchAll(YEAR_LAST);
  if (yearLast)
    return /^(?:,? [\d: apm]+)?$/i.test(written.replace(yearLast[0], ''))
      ? fromYearLast(yearLast, isDayFirst)
      : undefined;
  const [found] = /\d/.test(written) ? en.parse(written) : [];
  // The whole text must be a date. "Until March 2025" is not the date on which the line was written.
  if (!found || found.index > 0 || found.text.length < written.length - 1 || found.tags().has('result/relativeDate'))
    return undefined;
  const { start } = found;
  return start.isCertain('year') ? noonOf(start.get('year')!, start.get('month')!, start.get('day')!) : undefined;
}

/** The list's other dates show whether 03/04/2025 is in March or in April. */
export function dateReaderFor(list: string): DateReader {
  const dates = [...list.matchAll(YEAR_LAST)].filter(([, , separator]) => separator !== '.');
  const [hasDayFirst, hasDaySecond] = [1, 3].map((place) => dates.some((date) => Number(date[place]) > 12));
  const isDayFirst = hasDayFirst === hasDaySecond ? undefined : hasDayFirst;
  return (written) => {
    const at = written.length <= 40 ? plausibleTime(timeOf(written.trim(), isDayFirst)) : undefined;
    return at && at < Date.now() + DAY ? at : undefined;
  };
}
