// "Remember this" always stores something, also what the reader would not have kept.
import { STATED } from '../domain/claim';
import { LIMITS } from '../domain/limits';
import type { TaggedToken } from '../domain/model';
import { gaps, rangesOf, slice, type Range } from '../text/range';
import { termsOf } from '../text/terms';
import { contextOf } from './context';
import type { Message } from './message';
import { ownClauses } from './own-clauses';
import { spansOf } from './spans';
import { asQuoted, type ClaimDraft } from './claim-draft';
import { dated } from './timing';
import { guessKind } from './wording';

const SURE_OF_REQUEST = 0.55;
const PLAIN_REQUEST =
  /^(?:please |pls )?remember(?: this| that(?!['’])|(?=[:：]))|^请?(?:帮我)?记(?:住|一下)(?:这个)?/gi;

/** The words with which a message asks that something be remembered. */
export const requestsToRemember = (text: string, tokens: TaggedToken[]): Range[] => [
  ...rangesOf(text, PLAIN_REQUEST),
  ...spansOf(text, tokens, ['remember']).filter(
    ({ chance, start, end }) => chance >= SURE_OF_REQUEST && end - start > 1,
  ),
];

/** The rest of the message. A request that stands alone means the exchange before it, which becomes its context. */
export function rememberedIn(message: Message, requests: Range[]): ClaimDraft[] {
  const { text, at } = message;
  const stretches: Range[] = [];
  for (const gap of gaps(requests, text.length)) {
    for (const { start, end, follows } of ownClauses(slice(text, gap), [])) {
      const last = stretches.at(-1);
      if (last && follows && gap.start + end - last.start <= LIMITS.memoryCharacters) last.end = gap.start + end;
      else stretches.push({ start: gap.start + start, end: gap.start + end });
    }
  }
  const statementIn = (range: Range): ClaimDraft => {
    const words = asQuoted(slice(text, range)).replace(/[.。]$/, '');
    return { text: words, kind: guessKind(words), confidence: STATED, ...dated(words, at), range };
  };
  const [told] = stretches.filter(
    (range) => termsOf(slice(text, range).replace(/\b(?:please|pls|thanks|ok)\b/gi, '')).length > 0,
  );
  if (told) return [statementIn(told)];
  const range = requests[0]!;
  const context = contextOf({ ...range, isSure: true, spans: [{ ...range, tag: 'accept', chance: 1 }] }, message);
  return context ? [{ ...statementIn(range), context }] : [];
}
