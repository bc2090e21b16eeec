import type { Claim } from '../domain/claim';
import { DAY } from '../domain/time';
import { dayOf, isInPastTense, periodStated, wordBefore } from '../text/dates';
import type { Range } from '../text/range';
import { opensWithUser } from './quotations';
import { speaksOfSelf } from './request-grammar';

/** A claim stays valid this long after its date: plans get delayed, and people ask about a trip after it. */
const GRACE = 3 * DAY;
// With these words, the date is when something lasting begins, so the claim does not expire.
const BEGINS_THEN =
  /\b(?:start|begin|mov(?:e|ing)|retir|join|turn|adopt|renew|marr[yi]|graduat|becom|switch|as of|onwards)|开始|(?<!一)起|搬|入职|退休|结婚|毕业/i;
/** Words without a date that still mean a limited time, and how long that is. */
const LIFETIMES: [RegExp, number][] = [
  [
    /\b(?:temporarily|for the time being|for the next (?:\w{1,10} ){1,3}weeks)\b|暂时|这段时间|这阵子|这几周/i,
    90 * DAY,
  ],
  [/\b(?:am|is|im|['’]m) (?:\w{1,10} ){0,2}pregnant\b|怀孕(?!过|的时候|时|前|后)/i, 280 * DAY],
];
/** In Chinese a space serves as a comma. */
const CLAUSE_BREAK =
  /[,;.!?，；。！？\n](?! ?\d)|\b(?:and|but|because|so|who|which)\b(?! \d)|[但而]|所以|因为|(?<![!-~]) (?![!-~])/gi;

/** In "I'm coeliac and I fly to Rome on Friday" the date applies to one clause, so the claim must not expire. */
function saysOneThing(text: string, { start, end }: Range): boolean {
  const before = text.slice(0, start).split(CLAUSE_BREAK).slice(0, -1);
  const after = text.slice(end).split(CLAUSE_BREAK).slice(1);
  // A date that stands alone, as in "Next week, I'm in Rome", belongs to the clause after it.
  const standsAlone = start < 6 && text.slice(end).search(CLAUSE_BREAK) === 0;
  return ![...before, ...after.slice(standsAlone ? 1 : 0)].some(
    (clause) => speaksOfSelf(clause) || opensWithUser(clause),
  );
}

function endByLifetime(text: string, at: number): number | undefined {
  for (const [pattern, lifetime] of LIFETIMES) {
    const match = pattern.exec(text);
    if (match && saysOneThing(text, { start: match.index, end: match.index + match[0].length })) return at + lifetime;
  }
  return undefined;
}

/** The period that a text written at `at` names, and when the text stops being true. Each is set only if certain. */
export function timingOf(text: string, at: number): Pick<Claim, 'period' | 'validUntil'> {
  const stated = periodStated(text, at);
  if (!stated) return { validUntil: endByLifetime(text, at) };
  const { period, words } = stated;
  const hasBegun = period.start <= at;
  const lasts =
    period.end < at ||
    period.label === dayOf(at) ||
    words.unit === 'years' ||
    (hasBegun && isInPastTense(text)) ||
    BEGINS_THEN.test(text) ||
    (!words.isRange && ['from', 'since', 'after', '从', '自'].includes(wordBefore(text, words)));
  return { period, validUntil: lasts || !saysOneThing(text, words) ? undefined : period.end + GRACE };
}
