import { DAY } from '../domain/time';
import { withAside } from '../text/aside';
import { dayOf, periodNamed } from '../text/dates';

/** Plans slip, and people still ask about a trip in the days after it. */
const GRACE = 3 * DAY;
// The date on which something lasting begins is not the date on which it ends.
const BEGINS_THEN =
  /\b(?:start\w*|from|since|mov(?:e|ing)|retir\w+|joining|turns?|adopting|now|renews?)\b|开始|起|搬|入职|退休/i;
const ENDS_THEN = /\b(?:until|till|through)\b|为止|之前|到.{1,8}[底号日月]/i;
const UNDATED: [RegExp, number][] = [
  [
    /\b(?:temporarily|for the time being|for (?:the next )?(?:a few|a couple of|\w+) (?:more )?weeks)\b|暂时|临时|这段时间|这阵子|这几周/i,
    90 * DAY,
  ],
  [/\bpregnant\b|怀孕/i, 280 * DAY],
];

/** Appends the date that relative words meant when they were said, and gives temporary things an end. */
export function dated(text: string, at: number): { text: string; validUntil?: number } {
  const period = periodNamed(text, at);
  if (!period) {
    const lifetime = UNDATED.find(([words]) => words.test(text))?.[1];
    return { text, validUntil: lifetime && at + lifetime };
  }
  const isAhead = period.end > at && period.label !== dayOf(at) && period.label.length > 4;
  const ends =
    isAhead &&
    (ENDS_THEN.test(text) || !BEGINS_THEN.test(text)) &&
    !/\b(?:[a-z]{3,}ed|got|bought|quit) .*this (?:week|month)|[这本]个?[周月].*了$/i.test(text);
  return {
    text: text.includes(period.label) ? text : withAside(text, period.label),
    validUntil: ends ? period.end + GRACE : undefined,
  };
}
