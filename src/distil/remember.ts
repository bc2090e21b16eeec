// "Remember this" always stores something, even if the reader finds no claim.
import { STATED } from '../domain/claim';
import { LIMITS } from '../domain/limits';
import type { TaggedToken } from '../domain/model';
import { gaps, rangesOf, slice, type Range } from '../text/range';
import { sentencesOf } from '../text/sentences';
import { termsOf } from '../text/terms';
import { contextOf } from './context';
import type { UserMessage } from './message';
import { quotableClauses } from './quotable-clauses';
import { contentOf } from './request-grammar';
import { spansOf } from './spans';
import { asQuoted, type ClaimDraft } from './claim-draft';
import { timingOf } from './timing';
import { guessKind } from './word-checks';

const SURE_OF_REQUEST = 0.55;
const PLAIN_REQUEST =
  /^(?:please |pls )?remember(?: this| that(?!['’])|(?=[:：]))|^请?(?:帮我)?记(?:住|一下)(?:这个)?/gi;

/** The words in a message that ask to remember something. */
export const requestsToRemember = (text: string, tokens: TaggedToken[]): Range[] => [
  // "Remember that film?" is a question.
  ...rangesOf(text, PLAIN_REQUEST).filter(() => !/[?？]$/.test(sentencesOf(text)[0]!)),
  ...spansOf(text, tokens, ['remember']).filter(
    ({ chance, start, end }) => chance >= SURE_OF_REQUEST && end - start > 1,
  ),
];

/** Makes a claim from the rest of the message. A request with nothing else in it gets the previous exchange as context. */
export function rememberedIn(message: UserMessage, requests: Range[]): ClaimDraft[] {
  const { text, at } = message;
  const ranges: Range[] = [];
  for (const gap of gaps(requests, text.length)) {
    for (const { start, end, follows } of quotableClauses(slice(text, gap), [])) {
      const last = ranges.at(-1);
      if (last && follows && gap.start + end - last.start <= LIMITS.memoryCharacters) last.end = gap.start + end;
      else ranges.push({ start: gap.start + start, end: gap.start + end });
    }
  }
  const draftIn = (range: Range): ClaimDraft => {
    const words = asQuoted(slice(text, range)).replace(/[.。]$/, '');
    return { text: words, kind: guessKind(words), confidence: STATED, ...timingOf(words, at), range };
  };
  const content = ranges.find((range) => termsOf(contentOf(slice(text, range))).length > 0);
  if (content) return [draftIn(content)];
  const range = requests[0]!;
  const context = contextOf({ ...range, isSure: true, spans: [{ ...range, tag: 'accept', chance: 1 }] }, message);
  return context ? [{ ...draftIn(range), context }] : [];
}
