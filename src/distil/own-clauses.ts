// The clauses of a message that may be quoted: the user's own words, with nothing secret or forgotten in them.
import { BLANK } from '../text/letters';
import { overlaps, slice, type Range } from '../text/range';
import { REDACTED } from '../text/secrets';
import { clauseRanges } from '../text/sentences';
import { foreignRanges } from './foreign-text';
import { proseSentences } from './prose';

const ABOUT_A_SECRET =
  /\b(?:security (?:question|answer)|password|passcode|passphrase|pin|api key|secret key|cvv)s?\b(?! (?:manager|reset|login|hash|polic))|密码(?!管理|登录|学)|密保|口令|密钥|验证码是|卡号|身份证号/i;

/** A word with a digit and, after its letters, one of the signs that passwords ask for. */
const LIKE_A_PASSWORD = /[a-z]{3}(?:[#!$%&*][a-z]{0,20}\d|\d{1,8}[#!$%&*]\w)/i;

export interface Clause extends Range {
  /** What it shares with the clause before it. Nothing, if words that may not be quoted stand between them. */
  follows?: 'sentence' | 'paragraph';
}

export const isUnquotable = (text: string): boolean =>
  text.includes(REDACTED) || text.includes(BLANK) || ABOUT_A_SECRET.test(text) || LIKE_A_PASSWORD.test(text);

/** `setAside` are further stretches that are not to be quoted. */
export function ownClauses(text: string, setAside: Range[] = foreignRanges(text)): Clause[] {
  const clauses: Clause[] = [];
  for (const sentence of proseSentences(text)) {
    for (const { start, end } of clauseRanges(slice(text, sentence))) {
      const clause = { start: sentence.start + start, end: sentence.start + end };
      // What follows the naming of a secret is often the secret.
      if (ABOUT_A_SECRET.test(slice(text, clause))) break;
      if (isUnquotable(slice(text, clause))) continue;
      // The words that introduce a quotation are still the user's.
      const aside = setAside.find((range) => overlaps(range, clause));
      if (aside) clause.end = clause.start + text.slice(clause.start, aside.start).trimEnd().length;
      if (clause.end <= clause.start) continue;
      const last = clauses.at(-1);
      const touches =
        last && clause.start - last.end < 12 && !/[\p{L}\p{N}█]|\n\s*\n/u.test(text.slice(last.end, clause.start));
      clauses.push({ ...clause, follows: touches ? (start > 0 ? 'sentence' : 'paragraph') : undefined });
    }
  }
  return clauses;
}
