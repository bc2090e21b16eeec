// The clauses of a message that may be quoted: the user's own words, with nothing secret or forgotten in them.
import { BLANK } from '../text/letters';
import { overlaps, slice, type Range } from '../text/range';
import { REDACTED } from '../text/secrets';
import { clauseRanges } from '../text/sentences';
import { thirdPartyRanges } from './third-party-text';
import { proseSentences } from './prose';

const ABOUT_A_SECRET =
  /\b(?:security (?:question|answer)|password|passcode|passphrase|pin|api key|secret key|cvv)s?\b(?! (?:manager|reset|login|hash|polic))|密码(?!管理|登录|学)|密保|口令|密钥|验证码是|卡号|身份证号/i;

/** A word with letters, a digit and a symbol, as password rules require. */
const LIKE_A_PASSWORD = /[a-z]{3}(?:[#!$%&*][a-z]{0,20}\d|\d{1,8}[#!$%&*]\w)/i;

export interface Clause extends Range {
  /** The unit that it shares with the previous clause. Undefined if unquotable words are between them. */
  follows?: 'sentence' | 'paragraph';
}

export const isUnquotable = (text: string): boolean =>
  text.includes(REDACTED) || text.includes(BLANK) || ABOUT_A_SECRET.test(text) || LIKE_A_PASSWORD.test(text);

/** `excluded` are more ranges that must not be quoted. */
export function quotableClauses(text: string, excluded: Range[] = thirdPartyRanges(text)): Clause[] {
  const clauses: Clause[] = [];
  for (const sentence of proseSentences(text)) {
    for (const { start, end } of clauseRanges(slice(text, sentence))) {
      const clause = { start: sentence.start + start, end: sentence.start + end };
      // A word such as "password" is often followed by the secret, so skip the rest of the sentence.
      if (ABOUT_A_SECRET.test(slice(text, clause))) break;
      if (isUnquotable(slice(text, clause))) continue;
      // The words that introduce a quotation are still the user's.
      const exclusion = excluded.find((range) => overlaps(range, clause));
      if (exclusion) clause.end = clause.start + text.slice(clause.start, exclusion.start).trimEnd().length;
      if (clause.end <= clause.start) continue;
      const last = clauses.at(-1);
      const isAdjacent =
        last && clause.start - last.end < 12 && !/[\p{L}\p{N}█]|\n\s*\n/u.test(text.slice(last.end, clause.start));
      clauses.push({ ...clause, follows: isAdjacent ? (start > 0 ? 'sentence' : 'paragraph') : undefined });
    }
  }
  return clauses;
}
