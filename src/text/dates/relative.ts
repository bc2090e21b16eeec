// "Tomorrow", "next month", "Friday", 下周三.
import { add, addDays, endOfDay, isSunday, startOfISOWeek } from 'date-fns';
import { rangeOfMatch, shifted, unitIn, type DateWords } from './date-words';

const byDistance = (words: Record<number, string>): Map<string, number> =>
  new Map(Object.entries(words).flatMap(([count, list]) => list.split(',').map((word) => [word, Number(count)])));

const DAYS_AWAY = byDistance({
  [-3]: '大前天',
  [-2]: 'day before yesterday,前天',
  [-1]: 'yesterday,last night,昨天,昨晚',
  0: 'today,tonight,this morning,this afternoon,this evening,今天,今早,今晚',
  1: 'tomorrow,明天,明早,明晚',
  2: 'day after tomorrow,后天',
  3: '大后天',
});
const UNITS_AWAY = byDistance({
  [-2]: '上上,前',
  [-1]: 'last,上,去',
  0: 'this,这,本,今',
  1: 'next,下,明',
  2: '下下,后',
});
const NAMED_DAY = new RegExp(`(?<![a-z])(?:${[...DAYS_AWAY.keys()].join('|')})(?![a-z])`, 'gi');
// "My last year at school" is not last year.
const NAMED_UNIT =
  /(?<!\b(?:the|my|our|his|her|their) )\b(last|this|next) (?:week|month|year)\b|(上上|下下|[上下这本])个?(?:周|星期|礼拜|月)|([前去今明后])年/gi;

export function relativeDates(text: string, now: Date): DateWords[] {
  const days = Array.from(text.matchAll(NAMED_DAY), (match) => ({
    ...rangeOfMatch(match),
    ...shifted(now, DAYS_AWAY.get(match[0].toLowerCase())!, 'days'),
  }));
  const units = Array.from(text.matchAll(NAMED_UNIT), (match) => ({
    ...rangeOfMatch(match),
    ...shifted(now, UNITS_AWAY.get((match[1] ?? match[2] ?? match[3]!).toLowerCase())!, unitIn(match[0])),
    // For many English speakers a week starts on Sunday.
    isVague: isSunday(now) && /(?:this|last) week/i.test(match[0]),
  }));
  return [...days, ...units];
}

const WEEKDAYS = ['mon一', 'tues二', 'wednes三', 'thurs四', 'fri五', 'satur六', 'sun日天'];
const WEEKDAY =
  /\b(?:(mon|tues|wednes|thurs|fri|satur|sun)day|weekend)\b|(上上|下下|[上下这本])?个?(?:周|星期|礼拜)(?:([一二三四五六日天])|末)/gi;

export function weekdays(text: string, now: Date): DateWords[] {
  return Array.from(text.matchAll(WEEKDAY), (match) => {
    const [name, week] = [(match[1] ?? match[3])?.toLowerCase(), match[2]];
    const [first, last] = name ? Array(2).fill(WEEKDAYS.findIndex((names) => names.includes(name))) : [5, 6];
    return {
      ...rangeOfMatch(match),
      unit: 'days',
      repeats: week ? undefined : 'weeks',
      interval(within) {
        const monday = startOfISOWeek(week ? add(now, { weeks: UNITS_AWAY.get(week) }) : within);
        return { first: addDays(monday, first), last: endOfDay(addDays(monday, last)) };
      },
    };
  });
}
