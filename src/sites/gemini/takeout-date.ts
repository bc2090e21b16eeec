// Takeout's HTML formats dates in the account's language. We get the month names of those languages from Intl.
import { en } from 'chrono-node';
import { difference, once, range } from 'es-toolkit';

/**
 * Languages that write months as words. Croatian is omitted, because it uses Polish month names for different months.
 */
const LANGUAGES = 'en en-GB de fr es es-MX pt nl it ca ro sv da nb pl ru uk bg el tr hu he hi th id ms fil'.split(' ');
const CLOCK = /\b(\d{1,2})[:.](\d\d)[:.](\d\d)(?!\d)/;
const MORNING = /\ba\.?\s?m\b|上午|早上|凌晨|清晨|오전|\bPG\b|π\.μ|ص/i;
const AFTERNOON = /\bp\.?\s?m\b|[下中]午|晚|오후|\bPTG\b|μ\.μ|م/i;
const OFFSET = /(?:GMT|UTC)([+-])(\d{1,2})(?::?(\d\d))?/;
const ZONE = /\b(?![AP]M\b)[A-Z]{2,5}\b/;
const LOCAL_ZONES = { MEZ: 60, MESZ: 120, SEČ: 60, SELČ: 120 };
/** Thai dates count from 543 BC. */
const BUDDHIST = { offset: 543, from: 2500 };

const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll('.', '')
    .match(/[\p{L}\p{M}]+/gu) ?? [];

/** A month's name is the word that appears only in that month's formatted date. */
function monthsIn(language: string, dateStyle: 'medium' | 'long'): [name: string, month: number][] {
  const format = new Intl.DateTimeFormat(language, { dateStyle, timeZone: 'UTC' });
  const months = range(12).map((month) => wordsIn(format.format(Date.UTC(2026, month, 15))));
  return months.flatMap((words, i) =>
    difference(words, months.toSpliced(i, 1).flat()).map((name): [string, number] => [name, i + 1]),
  );
}

const monthsByName = once(
  () => new Map(LANGUAGES.flatMap((language) => [...monthsIn(language, 'medium'), ...monthsIn(language, 'long')])),
);

/** Takeout writes English months as words, so a numeric date starts with the day or the year, never the month. */
function dayIn(text: string): [year: number, monthIndex: number, day: number] | undefined {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const year = numbers.find((number) => number > 2000);
  const others = numbers.filter((number) => number !== year);
  const named = wordsIn(text).map((word) => monthsByName().get(word));
  const parts =
    others.length === 1 ? [named.find(Boolean), ...others] : numbers[0] === year ? others : others.toReversed();
  const [month, day] = parts;
  if (!year || !month || !day || parts.length > 2 || month > 12 || day > 31) return undefined;
  return [year > BUDDHIST.from ? year - BUDDHIST.offset : year, month - 1, day];
}

/** Minutes ahead of UTC. An unknown time zone is treated as UTC, which is wrong by hours at most. */
function offsetIn(line: string): number {
  const [, sign, hours, minutes = 0] = OFFSET.exec(line) ?? [];
  if (sign) return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  // In a Chinese date, CST means China Standard Time, not US Central time.
  if (line.includes('CST') && line.includes('年')) return 8 * 60;
  const local = Object.entries(LOCAL_ZONES).find(([name]) => line.includes(name));
  return local?.[1] ?? en.parse(`2020-01-01 12:00 ${ZONE.exec(line)?.[0]}`)[0]?.start.get('timezoneOffset') ?? 0;
}

function hourIn(line: string, onClock: number): number {
  if (AFTERNOON.test(line)) return (onClock % 12) + 12;
  return MORNING.test(line) ? onClock % 12 : onClock;
}

/** The time on a line such as "Jan 5, 2026, 3:04:05 PM CET" or "2026年1月5日 GMT+8 15:04:05". */
export function timeOnLine(padded: string): Date | undefined {
  const line = padded.replace(/\s+/g, ' ');
  const clock = line.length < 60 ? CLOCK.exec(line) : null;
  const rest = line.replace(CLOCK, ' ');
  const day = clock && dayIn(rest.replace(OFFSET, ' '));
  if (!day) return undefined;
  const [hour, minute, second] = clock.slice(1).map(Number) as [number, number, number];
  return new Date(Date.UTC(...day, hourIn(rest, hour), minute - offsetIn(rest), second));
}
