import { uniq } from 'es-toolkit';
import { DAY, HOUR, type Period } from '../domain/time';
import { locale } from './language';

const MINUTE = HOUR / 60;

export const formatCount = (count: number): string => count.toLocaleString(locale.value);

export const formatPercent = (share: number): string => share.toLocaleString(locale.value, { style: 'percent' });

/** For English wording: "1 memory", "1,200 memories". */
export const pluralise = (count: number, one: string, many: string): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

export function formatDay(time: number): string {
  const isThisYear = new Date(time).getFullYear() === new Date().getFullYear();
  const year = isThisYear ? undefined : 'numeric';
  return new Date(time).toLocaleDateString(locale.value, { year, month: 'short', day: 'numeric' });
}

/** A short date: month and day for recent dates, month and year for older ones. */
export function formatShortDate(time: number): string {
  const parts = Date.now() - time < 300 * DAY ? { day: 'numeric' as const } : { year: 'numeric' as const };
  return new Date(time).toLocaleDateString(locale.value, { month: 'short', ...parts });
}

const [YEAR_ONLY, MONTH_ONLY] = [/^\d{4}$/, /^\d{4}-\d\d$/];

/** Shows only the year or the month if the user named only that. */
export function formatPeriod({ start, end, label }: Period): string {
  if (YEAR_ONLY.test(label)) return label;
  if (MONTH_ONLY.test(label))
    return new Date(start).toLocaleDateString(locale.value, { year: 'numeric', month: 'long' });
  return uniq([start, end].map(formatDay)).join(' – ');
}

export const formatTime = (time: number): string =>
  new Date(time).toLocaleTimeString(locale.value, { timeStyle: 'short' });

/** A relative time within the last week, otherwise a date. */
export function formatRelativeTime(time: number): string {
  const age = Math.max(0, Date.now() - time);
  if (age >= 7 * DAY) return formatDay(time);
  const relative = new Intl.RelativeTimeFormat(locale.value, { numeric: 'auto', style: 'short' });
  if (age < MINUTE) return relative.format(0, 'second');
  if (age < HOUR) return relative.format(-Math.floor(age / MINUTE), 'minute');
  return age < DAY ? relative.format(-Math.floor(age / HOUR), 'hour') : relative.format(-Math.round(age / DAY), 'day');
}
