import { maxBy } from 'es-toolkit';
import { HINTED, MENTIONED, STATED, type Claim, type Kind } from '../domain/claim';
import { LIMITS } from '../domain/limits';
import type { Tag } from '../domain/model';
import { slice, type Range } from '../text/range';
import { termsOf } from '../text/terms';
import { contextOf } from './context';
import type { UserMessage } from './message';
import { roughTokens } from '../text/tokens';
import type { Quotation } from './quotations';
import type { MemoryRequest } from './requests';
import { timingOf } from './timing';
import { isQuestion, reasonIn } from './word-checks';

/** A mention with at least this chance becomes a memory when another chat repeats it. */
const MENTION_CHANCE = 0.5;
/** A shorter text cannot say both what to do and that it applies to all chats. */
const MIN_INSTRUCTION_TOKENS = 3;
/** An instruction goes with every new chat, so it needs a higher chance than other claims. */
const SURE_OF_INSTRUCTION = 0.8;
const KIND_OF: Partial<Record<Tag, Kind>> = {
  preference: 'preference',
  standing: 'preference',
  decision: 'decision',
  accept: 'decision',
  tentative: 'decision',
};

export type ClaimDraft = Pick<
  Claim,
  'text' | 'context' | 'kind' | 'reason' | 'confidence' | 'period' | 'validUntil' | 'undated' | 'neverCore' | 'standing'
> & { range: Range };

export interface Distilled {
  drafts: ClaimDraft[];
  requests: MemoryRequest[];
}

/** The user's words as typed, on one line and with a capital first letter. */
export const asQuoted = (words: string): string =>
  words.replace(/\s+/g, ' ').replace(/^[a-z](?=[a-z'’]*(?:[ ,]|$))/, (letter) => letter.toUpperCase());

/** `referent` is the earlier words that the message refers to, according to the reader. */
export function draftOf(quotation: Quotation, message: UserMessage, referent?: string): ClaimDraft | undefined {
  const { start, end, spans } = quotation;
  const text = asQuoted(slice(message.text, quotation));
  const context = contextOf(quotation, message, referent);
  // A single word, such as one left over after a cut, means something only as an answer to the assistant.
  const saysNothing = termsOf(text).length === 0 || (!quotation.isSure && /^[a-z]+$/i.test(text));
  if (text.length > LIMITS.memoryCharacters || (saysNothing && !context?.assistant)) return undefined;
  const { tag, chance } = maxBy(spans, (span) => (span.chance + 0.01) * (span.end - span.start))!;
  if (tag === 'accept' && !context?.assistant) return undefined;
  const kind =
    context?.assistant && spans.some((span) => span.tag === 'accept') ? 'decision' : (KIND_OF[tag] ?? 'fact');
  const isSure = quotation.isSure && !isQuestion(text) && text.length <= LIMITS.learnedCharacters;
  const isInstruction =
    tag === 'standing' && chance >= SURE_OF_INSTRUCTION && roughTokens(text) >= MIN_INSTRUCTION_TOKENS;
  return {
    text,
    context,
    kind,
    reason: kind === 'decision' ? reasonIn(text) : undefined,
    confidence: isSure ? STATED : chance >= MENTION_CHANCE && tag !== 'implied' ? MENTIONED : HINTED,
    standing: (isSure && isInstruction) || undefined,
    ...timingOf(text, message.at),
    range: { start, end },
  };
}
