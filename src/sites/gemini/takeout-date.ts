import * as chrono from 'chrono-node';

const { en, de, es, fr, nl, pt, ru, uk, ja, zh, it, sv, fi, vi, id } = chrono;
const LANGUAGES = [en.casual, ...[de, fr, es, pt, nl, ru, uk, ja, zh, it, sv, fi, vi, id].map(({ casual }) => casual)];
const CLOCK =
  /(?:(上午|下午|晚上|凌晨|中午|清晨|早上|傍晚|오전|오후) ?)?(\d{1,2}):(\d\d):(\d\d)(?:\s?([ap])\.?\s?m\b\.?)?/i;
const OFFSET = /(?:GMT|UTC)([+-])(\d{1,2})(?::?(\d\d))?/;
const ZONE = /\b[A-Z]{2,5}\b/;
/** Takeout writes an English date with its month in letters, so one in digits has the day first. */
const DAY_FIRST = /^(\d{1,2})[./] ?(\d{1,2})[./] ?(\d{4})/;
const YEAR_FIRST = /^(\d{4})\. ?(\d{1,2})\. ?(\d{1,2})\.?/;
const LOCAL_ZONES = { MEZ: 60, MESZ: 120, SEČ: 60, SELČ: 120 };

function dayIn(text: string): [year: number, month: number, day: number] | undefined {
  const written = text.trim().replace(DAY_FIRST, '$3/$2/$1').replace(YEAR_FIRST, '$1/$2/$3');
  for (const language of LANGUAGES) {
    const start = language.parse(written)[0]?.start;
    if (start?.isCertain('year') && start.isCertain('day'))
      return [start.get('year')!, start.get('month')! - 1, start.get('day')!];
  }
  return undefined;
}

/** Minutes ahead of UTC. A zone that is not known counts as UTC, which is wrong by hours at most. */
function offsetIn(line: string): number {
  const [, sign, hours, minutes = 0] = OFFSET.exec(line) ?? [];
  if (sign) return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  // Beside a Chinese date this is China's time, and not Chicago's.
  if (line.includes('CST') && line.includes('年')) return 8 * 60;
  const local = Object.entries(LOCAL_ZONES).find(([name]) => line.includes(name));
  return local?.[1] ?? en.parse(`2020-01-01 12:00 ${ZONE.exec(line)?.[0]}`)[0]?.start.get('timezoneOffset') ?? 0;
}

/** The time on a line such as "Jan 5, 2026, 3:04:05 PM CET" or "2026年1月5日 GMT+8 15:04:05". */
export function timeOnLine(padded: string): Date | undefined {
  const line = padded.replace(/\s+/g, ' ');
  const clock = line.length < 60 ? CLOCK.exec(line) : null;
  if (!clock) return undefined;
  const rest = line.replace(CLOCK, ' ');
  const day = dayIn(rest.replace(OFFSET, ' ').replace(ZONE, ' '));
  if (!day) return undefined;
  const [, period, hour, minute, second, half] = clock;
  const isAfternoon = period ? /[下晚中후]/.test(period) : half?.toLowerCase() === 'p';
  const hours = period || half ? (Number(hour) % 12) + (isAfternoon ? 12 : 0) : Number(hour);
  return new Date(Date.UTC(...day, hours, Number(minute) - offsetIn(rest), Number(second)));
}
