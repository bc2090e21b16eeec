import { casual, zh, type ParsedResult } from 'chrono-node';
import { add, endOfDay, endOfISOWeek, endOfMonth, endOfYear, lightFormat, startOfISOWeek } from 'date-fns';
import { hasHan } from './language';

type Unit = 'days' | 'weeks' | 'months' | 'years';

/** A day, week, month or year that a statement names. */
export interface Period {
  /** As precise as the words were: `2024-03-09`, `2024-03` or `2024`. */
  label: string;
  start: number;
  end: number;
}

export const dayOf = (time: number | Date): string => lightFormat(time, 'yyyy-MM-dd');

function period(date: Date, unit: Unit): Period {
  const { label, end } = {
    days: { label: dayOf(date), end: endOfDay(date) },
    weeks: { label: `${dayOf(startOfISOWeek(date))} – ${dayOf(endOfISOWeek(date))}`, end: endOfISOWeek(date) },
    months: { label: lightFormat(date, 'yyyy-MM'), end: endOfMonth(date) },
    years: { label: lightFormat(date, 'yyyy'), end: endOfYear(date) },
  }[unit];
  return { label, start: add(end.getTime() + 1, { [unit]: -1 }).getTime(), end: end.getTime() };
}

const PAST =
  /\b(?:since|last|ago|was|were|had|got|went|began|left|took|born|bought|(?!booked|planned|scheduled|need)[a-z]{3,}ed in)\b|从|自|以来|[去前]年/i;
const RECURRING =
  /\b(?:every|each|always|usually|never|birthdays?|anniversary|(?:mon|tues|wednes|thurs|fri|satur|sun)days)\b|每|生日|纪念日|逢/i;
// chrono also reads "now", "at 5", "may" and "for six years", none of which dates a statement.
const NAMES_A_DATE =
  /yesterday|tomorrow|today|tonight|ago|last|next|this|^in |jan|feb|mar|apr|may \d|\d.* may|jun|jul|aug|sep|oct|nov|dec|[昨前明后今]天|[上下这本]个?(?:周|星期|礼拜)|月/i;

// April, June and August are also people.
const BEFORE_A_MONTH =
  /\b(?:in|on|by|for|of|to|until|till|from|since|through|early|mid|late|this|next|last|due|is)[ -]$/i;

const namesADate = ({ text, index }: ParsedResult, statement: string): boolean =>
  NAMES_A_DATE.test(text) &&
  (!/^(?!yesterday|to)[a-z]+$/i.test(text) || BEFORE_A_MONTH.test(statement.slice(0, index)));

const CHINESE_SHIFTS: Record<string, number> = {
  前: -2,
  去: -1,
  上上: -2,
  上: -1,
  今: 0,
  这: 0,
  本: 0,
  明: 1,
  下: 1,
  下下: 2,
  后: 2,
};
const CHINESE_MONTHS = ['一', '二', '三', '四', '五', '六', '七', '八', '九', '十', '十一', '十二'];

function nearestMonth(month: number, at: number, isPast: boolean): Period {
  const ahead = (month - new Date(at).getMonth() + 12) % 12;
  return period(add(at, { months: isPast && ahead > 0 ? ahead - 12 : ahead }), 'months');
}

/** Whole years, months and weeks, which chrono does not read in Chinese. */
function chinesePeriod(text: string, at: number, looksBack: boolean): Period | undefined {
  const year = /([前去今明后])年/.exec(text);
  const monthName =
    /(?<![\d个])(1[0-2]|[1-9]|十[一二]?|[一二三四五六七八九])月(?![\d一二三四五六七八九十]{1,3}[号日])/.exec(text)?.[1];
  const month = monthName && (Number(monthName) || CHINESE_MONTHS.indexOf(monthName) + 1);
  if (year) {
    const date = add(at, { years: CHINESE_SHIFTS[year[1]!] });
    return month ? period(new Date(date.getFullYear(), month - 1), 'months') : period(date, 'years');
  }
  if (month && !/\d{4}年/.test(text))
    return nearestMonth(month - 1, at, looksBack || PAST.test(text) || /月份?.{0,8}[了的]$/.test(text));
  const shifted = /(?<![晚早马线以一])(上上|下下|[上下这本])个?(月|(?:周|星期|礼拜)(?![一二三四五六日天]))/.exec(text);
  if (!shifted) return undefined;
  const unit = shifted[2] === '月' ? 'months' : 'weeks';
  return period(add(at, { [unit]: CHINESE_SHIFTS[shifted[1]!] }), unit);
}

function unitOf({ text, start }: ParsedResult): Unit {
  if (/year/i.test(text)) return 'years';
  if (/month/i.test(text) || !(start.isCertain('day') || start.isCertain('weekday') || /week/i.test(text)))
    return 'months';
  return /(?:this|next|last) week$/i.test(text) ? 'weeks' : 'days';
}

/** The period that a statement made at `at` names, if it names one that does not recur. */
export function periodNamed(text: string, at: number, looksBack = false): Period | undefined {
  if (RECURRING.test(text)) return undefined;
  const isPast = looksBack || (PAST.test(text) && !/\b(?:until|till|due)\b/i.test(text));
  const parser = hasHan(text) ? zh.hans : casual;
  const chinese = chinesePeriod(text, at, looksBack);
  if (chinese) return chinese;
  if (/\b(?:in|until|till|since|by) may\b/i.test(text)) return nearestMonth(4, at, isPast);
  const found = parser
    .parse(text, new Date(at), { forwardDate: !isPast })
    .findLast((result) => namesADate(result, text));
  if (!found) return undefined;
  const date = (found.end ?? found.start).date();
  const isGuessedAhead = isPast && date.getTime() > at && !found.start.isCertain('year');
  return period(isGuessedAhead ? add(date, { years: -1 }) : date, unitOf(found));
}
