// Which dates a claim or a question means.
import { differenceInCalendarDays, isSameDay, lightFormat } from 'date-fns';
import type { Period } from '../../domain/time';
import { hasHan } from '../language';
import type { Range } from '../range';
import { occurrencesNear, unitAround, type DateWords, type Interval } from './date-words';
import { findDateWords } from './find';

/** No claim is longer. Only the start of a longer question is read. */
const MAX_CHARACTERS = 2000;

export const dayOf = (time: number | Date): string => lightFormat(time, 'yyyy-MM-dd');

function periodOf({ first, last }: Interval, { unit }: DateWords): Period {
  const format = unit === 'years' ? 'yyyy' : unit === 'months' ? 'yyyy-MM' : 'yyyy-MM-dd';
  const labels = new Set([first, last].map((day) => lightFormat(day, format)));
  return { start: first.getTime(), end: last.getTime(), label: [...labels].join(' – ') };
}

const IRREGULAR_PAST = `was were had did got went began born bought broke brought built came caught chose drove ate fell
  felt flew found gave grew heard held hit hurt kept knew left lost made met paid put quit ran rode said sang sat saw sent
  slept sold spent spoke stood swam taught took told threw woke won wore wrote became been done gone seen taken`;
// "Is booked" and "getting married" are not the past.
const PAST_TENSE = new RegExp(
  String.raw`\b(?:(?:${IRREGULAR_PAST.replace(/\s+/g, '|')})(?:n['’]?t)?|(?<!(?:\b(?:am|is|are|be|im|get|getting|a|an|the|my)|['’](?:m|s|re)) )[a-z]{2,20}(?<!e)ed)\b|(?<!要.{0,20})了|(?<![不难通])过(?![年敏节])|的[。！]?$|已经|曾`,
  'i',
);
const PLANNED =
  /\b(?:will|gonna|plan\w{0,4}|due|upcoming|coming up|(?:am|is|are|im|i['’]m|we['’]re) (?:\w{1,12} )?\w{2,20}ing)\b|['’](?:ll|s \w{2,20}ing)\b|^\w{2,20}ing\b|[要将]|打算|计划|准备|安排/i;
const RECURRING =
  /\b(?:every|each|always|usually|often|annual\w{0,2}|birthdays?|anniversary|(?:once|twice|times|hours|days|nights) in an?)\b|每|生日|纪念日|逢|一般|通常|经常/i;

/** Whether a text is about the past. In doubtful cases the answer is yes. */
export const isInPastTense = (text: string): boolean => PAST_TENSE.test(text);

/** The word before a date says more about it than the rest of the sentence. */
export function wordBefore(text: string, { start }: Range): string {
  const before = text.slice(Math.max(0, start - 30), start).toLowerCase();
  return /([a-z]{1,12})[ -](?:the )?$|([到从自])$/.exec(before)?.slice(1).join('') ?? '';
}

/** The occurrences of a repeating date that are nearest to `now`. */
function occurrences(found: DateWords, now: Date): Partial<Record<'past' | 'current' | 'ahead', Interval>> {
  const near = occurrencesNear(found, now);
  return {
    past: near.findLast(({ last }) => last < now),
    current: near.find(({ first, last }) => first <= now && now <= last),
    ahead: near.find(({ first }) => first > now),
  };
}

/** Which "Friday" or "3 May" a claim means. Undefined if that is unclear. */
function occurrenceStated(text: string, found: DateWords, now: Date): Interval | undefined {
  const { past, current, ahead } = occurrences(found, now);
  const [before, isPast, isPlan] = [wordBefore(text, found), isInPastTense(text), PLANNED.test(text)];
  const cycle = unitAround(now, found.repeats!);
  // Said on a Monday, "next Friday" is this week's to some people and next week's to others.
  if (before === 'next') return ahead && ahead.first > cycle.last && !isSameDay(now, cycle.last) ? ahead : undefined;
  if (before === 'last') return past && past.last < cycle.first ? past : undefined;
  if (before === 'since') return current ? undefined : past;
  if (isPast && !(before === 'this' && /\bfor this $/i.test(text.slice(0, found.start))) && before !== 'for')
    return undefined;
  if (before === 'this') return current ?? (found.repeats === 'weeks' || isPlan ? ahead : undefined);

  const looksAhead = !isPast && (isPlan || ['until', 'till', 'by', '到'].includes(before));
  // "I work from home on Friday" and "I go skiing in February" may be habits.
  if (found.repeats === 'weeks') return looksAhead && !current ? ahead : undefined;
  const isScheduled = /\b(?:is|are) in $/i.test(text.slice(0, found.start));
  if (found.unit === 'months' && !hasHan(text) && !looksAhead && !isScheduled) return undefined;
  if (current || !ahead) return current;
  // If the date passed only recently, that past date is the likelier meaning, so give no future one.
  return differenceInCalendarDays(ahead.first, now) <= (looksAhead || isScheduled ? 300 : 183) ? ahead : undefined;
}

/** The period that a claim made at `at` names, and the words that name it. Undefined unless exactly one is certain. */
export function periodStated(text: string, at: number): { period: Period; words: DateWords } | undefined {
  if (text.length > MAX_CHARACTERS || RECURRING.test(text)) return undefined;
  const now = new Date(at);
  const [words, ...others] = findDateWords(text, now);
  if (!words || others.length > 0 || words.isVague) return undefined;
  // "I can read a book in two days" is about how long it takes.
  if (
    /^in /i.test(text.slice(words.start)) &&
    (isInPastTense(text) || (!/\b(?:is|are) $/i.test(text.slice(0, words.start)) && !PLANNED.test(text)))
  )
    return undefined;
  const interval = words.repeats ? occurrenceStated(text, words, now) : words.interval(now);
  return interval && { period: periodOf(interval, words), words };
}

/**
 * The period that a question asks about. A guess is good enough for a search: the tense decides which "May" is
 * meant, or else the nearest one is. Set `looksBack` when only the past can be meant.
 */
export function periodAskedAbout(question: string, at: number, looksBack = false): Period | undefined {
  const [text, now] = [question.slice(0, MAX_CHARACTERS), new Date(at)];
  const words = findDateWords(text, now).at(-1);
  if (!words) return undefined;
  if (!words.repeats) return periodOf(words.interval(now)!, words);
  const { past, current, ahead } = occurrences(words, now);
  const before = wordBefore(text, words);
  const nearest = past && ahead && +now - +past.last < +ahead.first - +now ? past : ahead;
  const isPlan = PLANNED.test(text) || /\b(?:do i have|have i got)\b/i.test(text);
  const byTense = looksBack || (isInPastTense(text) && !isPlan) ? past : isPlan ? ahead : nearest;
  const interval = before === 'last' ? past : before === 'next' ? ahead : (current ?? byTense);
  return interval && periodOf(interval, words);
}
