// Turns a draft into the query that memories are searched by.
import type { Turn } from '../domain/chat';
import { asksTheUser } from '../text/asks-the-user';
import { bothEnds } from '../text/ends';
import { hasHan } from '../text/language';
import { proseRanges } from '../text/machine-text';
import { isPleasantry } from '../text/pleasantries';
import { slice } from '../text/range';
import { sentencesOf } from '../text/sentences';
import { termsOf } from '../text/terms';

const FOLLOWS_ON =
  /^\W*(?:and|also|what about|how about|ok(?:ay)? (?:and|now|what)|same|now|or|then|but)\b|\b(?:it|that|those|them|there|another|instead|else|more)\b|^(?:那|还有|再|换)|呢[?？]?$|这个|那个|别的/i;
const ADDRESSES_THE_USER = /\b(?:you|your)\b|[你您]/i;

/** In a long draft the question is before or after the pasted text. Reading only both ends saves model time. */
function requestIn(draft: string): string {
  const edge = hasHan(draft.slice(0, 300)) ? 60 : 170;
  if (draft.length <= 2 * edge) return draft;
  const prose = proseRanges(draft)
    .map((range) => slice(draft, range).trim())
    .join('\n');
  if (prose.length < edge) return `${prose}\n${draft.slice(0, edge)}`;
  return bothEnds(prose, edge);
}

export interface RecallQuery {
  text: string;
  /** The draft's own words, for exact matches. */
  words: string;
  /** Thanks or a greeting, which no memory helps with. */
  isPleasantry: boolean;
  /** A question about the user that the last reply ended on. */
  asked?: string;
}

export function recallQueryOf(draft: string, chat: Pick<Turn, 'role' | 'text'>[]): RecallQuery {
  const lastBy = (role: Turn['role']): string => chat.findLast((turn) => turn.role === role)?.text ?? '';
  const isFollowUp = termsOf(draft.slice(0, 200)).length <= (hasHan(draft) ? 10 : 4) && FOLLOWS_ON.test(draft);
  const asked = sentencesOf(lastBy('assistant').slice(-400))
    .slice(-3)
    .filter((sentence) => asksTheUser(sentence) && ADDRESSES_THE_USER.test(sentence));
  return {
    text: isFollowUp ? `${requestIn(lastBy('user'))}\n${draft}`.trim() : requestIn(draft),
    words: bothEnds(draft, 1500),
    isPleasantry: isPleasantry(draft),
    asked: asked.join(' ') || undefined,
  };
}
