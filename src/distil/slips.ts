// "Sorry, typo, it's 3.3": the user corrects their own last message.
import type { Claim } from '../domain/claim';
import { namesOf } from '../text/terms';
import type { Distilled } from './statement';

const SLIP =
  /\b(?:typo|i meant|my (?:mistake|bad)|correction|mis(?:spoke|typed|remembered)|i was (?:wrong|thinking of)|(?:wait|hang on|sorry|just checked)\b[^.?]{0,40}\bactually)\b|(?<!你)[打说记写搞看]错了|更正|口误|手滑|说岔/i;
const NUMBER = /\d+(?:\.\d+)?/g;

export const admitsSlip = (text: string): boolean => SLIP.test(text.slice(0, 120));

/** A correction that gives only a number means the last statement again, with that number in it. */
export function withNumberCorrected(distilled: Distilled, text: string, justSaid: Claim[]): Distilled {
  const [old, ...others] = justSaid.flatMap((claim) =>
    (claim.text.match(NUMBER) ?? []).map((number) => ({ claim, number })),
  );
  if (!old || others.length > 0 || !admitsSlip(text) || text.length > 200 || distilled.requests.length > 0)
    return distilled;
  const found = [...text.matchAll(NUMBER)].filter(([number]) => number !== old.number);
  if (found.length !== 1) return distilled;
  const { 0: number, index: start } = found[0]!;
  // "It's MariaDB 10.11" corrects more than the number.
  if (namesOf(text.slice(0, start)).some((name) => !old.claim.text.toLowerCase().includes(name))) return distilled;
  const { kind, confidence, validUntil } = old.claim;
  const corrected = {
    text: old.claim.text.replace(old.number, number),
    kind,
    confidence,
    validUntil,
    range: { start, end: start + number.length },
  };
  const unrelated = distilled.statements.filter(({ range }) => range.end <= start || range.start > start);
  return { ...distilled, statements: [corrected, ...unrelated] };
}
