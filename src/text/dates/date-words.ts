// Words that name a date, before it is known which year or week they mean.
import {
  add,
  endOfDay,
  endOfISOWeek,
  endOfMonth,
  endOfYear,
  startOfDay,
  startOfISOWeek,
  startOfMonth,
  startOfYear,
} from 'date-fns';
import type { Range } from '../range';

const UNITS = {
  days: [startOfDay, endOfDay],
  weeks: [startOfISOWeek, endOfISOWeek],
  months: [startOfMonth, endOfMonth],
  years: [startOfYear, endOfYear],
} as const;
type Unit = keyof typeof UNITS;

export interface Interval {
  first: Date;
  last: Date;
}

export interface DateWords extends Range {
  unit: Unit;
  /** "3 May" repeats every year, and "Friday" every week. */
  repeats?: 'years' | 'weeks';
  /** The dates meant. If they repeat: those in the year or week of `day`. */
  interval(day: Date): Interval | undefined;
  isRange?: boolean;
  /** Good enough for a search, but not for a claim: "a few weeks ago", or "for April", which may be a name. */
  isVague?: boolean;
}

export const unitAround = (day: Date, unit: Unit): Interval => ({
  first: UNITS[unit][0](day),
  last: UNITS[unit][1](day),
});

export const shifted = (now: Date, count: number, unit: Unit): Pick<DateWords, 'unit' | 'interval'> => ({
  unit,
  interval: () => unitAround(add(now, { [unit]: count }), unit),
});

export const unitIn = (words: string): Unit =>
  /year|年/i.test(words)
    ? 'years'
    : /month|月/i.test(words)
      ? 'months'
      : /week|[周星礼]/i.test(words)
        ? 'weeks'
        : 'days';

export const rangeOfMatch = (match: RegExpExecArray): Range => ({
  start: match.index,
  end: match.index + match[0].length,
});

/** Its occurrences in the years or weeks before, of and after `day`, in that order. */
export const occurrencesNear = ({ interval, repeats }: DateWords, day: Date): Interval[] =>
  (repeats ? [-1, 0, 1] : [0]).flatMap((count) => interval(add(day, { [repeats ?? 'days']: count })) ?? []);

export function rangeBetween(from: DateWords, to: DateWords): DateWords {
  return {
    start: from.start,
    end: to.end,
    unit: from.unit === to.unit ? from.unit : 'days',
    repeats: to.repeats && from.repeats,
    isRange: true,
    // "Monday to Friday" is a habit.
    isVague: from.repeats === 'weeks' && to.repeats === 'weeks',
    interval(within) {
      const end = from.repeats && !to.repeats ? to.interval(within)?.last : undefined;
      const first = (end ? occurrencesNear(from, end).findLast((one) => one.first <= end) : from.interval(within))
        ?.first;
      const last = first && occurrencesNear(to, first).find((one) => one.last >= first)?.last;
      return first && last && { first, last };
    },
  };
}
