// More quotation, for a statement that would not be understood months later without it.
import { uniq } from 'es-toolkit';
import type { ClaimContext } from '../domain/claim';
import { hasHan } from '../text/language';
import { shorten } from '../text/sentences';
import { admitsSlip } from '../text/slips';
import { proposalIn, questionIn } from './answered';
import type { Message } from './message';
import { optionsIn, optionsNamed } from './options';
import { isUnquotable, ownClauses } from './own-clauses';
import { roughTokens } from './prose';
import { opensWithUser, type Quotation } from './quotations';
import type { Said } from './reader-context';
import { hasPronoun } from './wording';

/** In tokens. Words that begin this early in a message may answer the reply before it. */
const ANSWERS_WITHIN = 8;

/** How a message begins, up to `end` and as far as it is unbroken. */
function beginningOf(text: string, end = Infinity): string {
  const clauses = ownClauses(text.slice(0, Math.min(end, 1000)));
  const broken = clauses.findIndex(({ follows }, i) => i > 0 && !follows);
  const last = clauses.at(broken < 0 ? -1 : broken - 1);
  const words = last ? text.slice(clauses[0]!.start, last.end).replace(/\s+/g, ' ') : '';
  return shorten(words, hasHan(words) ? 45 : 120);
}

const mayBeQuoted = (turn?: Said): turn is Said => Boolean(turn?.text) && !turn!.unquotable;

/** The reply that holds what the user picks: the last one, or the one before it if only that lists options. */
function offerIn(before: Said[], words: string): number {
  const offers = before.flatMap((turn, i) => (optionsNamed(words, optionsOf(turn)).length > 0 ? i : []));
  return offers.at(-1) ?? before.length - 1;
}

const optionsOf = ({ role, text }: Said): string[] => (role === 'assistant' ? optionsIn(text) : []);

export function contextOf(quotation: Quotation, message: Message, referent?: string): ClaimContext | undefined {
  const { text, before, opening, next = '' } = message;
  const words = text.slice(quotation.start, quotation.end);
  const isChoice = quotation.spans.some(({ tag }) => tag === 'accept' || tag === 'decision');
  const speaksOfUser = opensWithUser(words) && !/^(?:we|our)\b|^(?:我们|咱们)(?!家|俩)/i.test(words);
  const isInstruction = quotation.spans.every(({ tag }) => tag === 'standing');
  if (isInstruction || (speaksOfUser && !isChoice && !hasPronoun(words) && roughTokens(words) > 2.5)) return undefined;

  const at = isChoice ? offerIn(before, words) : before.length - 1;
  const [asked, reply] = [before[at - 1], before[at]];
  const mayAnswer = roughTokens(text.slice(0, quotation.start)) <= ANSWERS_WITHIN;
  const leansBack = isChoice || hasPronoun(words) || admitsSlip(text);
  const isAboutReply = isChoice || (hasPronoun(words) && referent !== undefined && reply?.text.includes(referent));
  let assistant: string | undefined;
  if (reply?.role === 'assistant' && mayBeQuoted(asked)) {
    if (isAboutReply) assistant = proposalIn(reply.text, { words, next, referent });
    else if (mayAnswer) assistant = questionIn(reply.text);
  }

  const quoted = uniq([opening, leansBack ? asked : undefined]).filter(mayBeQuoted);
  const parts = [...quoted.map((turn) => beginningOf(turn.text)), beginningOf(text, quotation.start)];
  // A word or two, such as "thanks", says nothing of the subject.
  const about = parts.filter((part) => roughTokens(part) >= 3).slice(0, 2);
  const context = {
    about: about.join(' … ') || undefined,
    assistant: assistant && !isUnquotable(assistant) ? assistant : undefined,
  };
  if (!context.about && !context.assistant) return undefined;
  const leanedOn = [
    ...quoted,
    ...(context.assistant ? [asked!] : []),
    ...(about.includes(parts.at(-1)!) ? [message] : []),
  ];
  return { ...context, turns: uniq(leanedOn.map(({ id }) => id)) };
}
