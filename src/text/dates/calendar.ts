// "3 May", "in 2015", 6月10日到17日, and dates that are counted: "three days ago".
import { casual, Chrono, zh, type ParsedComponents } from 'chrono-node';
import { add, differenceInCalendarDays, differenceInCalendarMonths, endOfDay, isExists, startOfDay } from 'date-fns';
import { hasHan } from '../language';
import type { Range } from '../range';
import { rangeBetween, rangeOfMatch, shifted, unitAround, unitIn, type DateWords } from './date-words';

function onCalendar(month: number, day?: number, year?: number): Omit<DateWords, keyof Range> {
  const unit = day ? 'days' : 'months';
  return {
    unit,
    repeats: year ? undefined : 'years',
    interval(within) {
      const parts = [year ?? within.getFullYear(), month - 1, day ?? 1] as const;
      return isExists(...parts) ? unitAround(new Date(...parts), unit) : undefined;
    },
  };
}

const YEAR = /(?<=\b(?:in|of|since|until) )(?:19|20)\d\d\b|(?<!\d)(?:19|20)\d\d年/gi;

export const years = (text: string): DateWords[] =>
  Array.from(text.matchAll(YEAR), (match) => ({
    ...rangeOfMatch(match),
    ...shifted(new Date(parseInt(match[0]), 0), 0, 'years'),
    isVague: !hasHan(match[0]) && /^ [a-z]+s\b/i.test(text.slice(rangeOfMatch(match).end)),
  }));

// chrono only recognises words here. Its refiners guess years and read "get" as a time zone, and its months overflow
// on the 31st. So it has no refiners, and counts from a fixed day.
const FIXED_DAY = new Date(2024, 0, 1, 12);
const [english, chinese] = [casual, zh.hans.casual].map(({ parsers }) => new Chrono({ parsers, refiners: [] }));
const COUNTED = /^(?:in|last|past|next) (?=.*(?:day|week|month|year)s?$)|(?:day|week|month|year)s? ago$|[前后内]$/i;

/** "Three days ago", "in two weeks", "the past 3 months". */
function countedDate(words: string, { start }: { start: ParsedComponents }, now: Date): Omit<DateWords, keyof Range> {
  const unit = unitIn(words);
  const [days, months] = [differenceInCalendarDays, differenceInCalendarMonths].map((of) =>
    of(start.date(), FIXED_DAY),
  );
  const count = Math.round({ days: days!, weeks: days! / 7, months: months!, years: months! / 12 }[unit]);
  if (!/^(?:last|past|next) |内$/i.test(words))
    return { ...shifted(now, count, unit), isVague: /few|several|couple|half|about|around|[几半]/i.test(words) };
  const [first, last] = [now, add(now, { [unit]: count })].toSorted((a, b) => +a - +b);
  return { unit: 'days', interval: () => ({ first: startOfDay(first!), last: endOfDay(last!) }), isVague: true };
}

const MONTH_NAME = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|^\d{4}-\d\d-\d\d$/i;
/** April, June and August are also people, and "may" and "march" are verbs. */
const BEFORE_A_MONTH =
  /\b(?:(in|since|until|till|through|during|early|mid|late|this|next|last|due|(?:end|start|beginning) of)|by|for|from|to|of|is|about|between|and|before|after)[ -]$/i;

export function chronoDates(text: string, now: Date): DateWords[] {
  return (hasHan(text) ? [english!, chinese!] : [english!]).flatMap((parser) =>
    parser.parse(text, FIXED_DAY).flatMap((result): DateWords | [] => {
      const words = result.text.trimEnd().replace(/,$/, '');
      const range = { start: result.index, end: result.index + words.length };
      if (COUNTED.test(words) && !/小时|钟|秒/.test(words)) return { ...range, ...countedDate(words, result, now) };
      if (parser === chinese || !MONTH_NAME.test(words) || !result.start.isCertain('month')) return [];
      const [from, to] = [result.start, result.end].map((parts) => {
        const known = (part: 'day' | 'year'): number | undefined =>
          parts?.isCertain(part) ? parts.get(part)! : undefined;
        // The 19 in "3 March 19 people came" is not a year.
        return parts && onCalendar(parts.get('month')!, known('day'), /\d{4}/.test(words) ? known('year') : undefined);
      });
      if (to) return rangeBetween({ ...range, ...from! }, { ...range, ...to });
      if (from!.unit === 'days' || !from!.repeats) return { ...range, ...from! };
      const before = BEFORE_A_MONTH.exec(text.slice(Math.max(0, range.start - 20), range.start));
      const isAName = /^['’]s\b/.test(text.slice(range.end, range.end + 3));
      return {
        ...range,
        ...from!,
        isVague: !before?.[1],
        ...(isAName || !before ? { interval: () => undefined } : {}),
      };
    }),
  );
}

const NUMERAL = String.raw`\d{1,2}|[一二三四五六七八九十]{1,3}`;
const CHINESE_DATE = new RegExp(
  String.raw`(?<![\d个])(?:(${NUMERAL})[到至~-])?(${NUMERAL})月份?(?:(${NUMERAL})(?:[日号]?[到至~—–-](${NUMERAL}))?[日号])?`,
  'g',
);

function numberOf(numeral: string): number {
  const [tens, ones] = numeral.split('十').map((digit) => (digit ? '一二三四五六七八九'.indexOf(digit) + 1 : 0));
  return Number(numeral) || (ones === undefined ? tens! : (tens || 1) * 10 + ones);
}

/** chrono reads neither a whole month nor "6月10日到17日". */
export function chineseDates(text: string): DateWords[] {
  return Array.from(text.matchAll(CHINESE_DATE), (match) => {
    const [firstMonth, month, day, lastDay] = match
      .slice(1)
      .map((numeral) => (numeral ? numberOf(numeral) : undefined));
    const on = (...parts: Parameters<typeof onCalendar>): DateWords => ({
      ...rangeOfMatch(match),
      ...onCalendar(...parts),
    });
    if (lastDay) return rangeBetween(on(month!, day), on(lastDay < day! ? (month! % 12) + 1 : month!, lastDay));
    return firstMonth && !day ? rangeBetween(on(firstMonth), on(month!)) : on(month!, day);
  });
}
