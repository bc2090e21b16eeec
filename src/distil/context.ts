// Quotes earlier words for a claim that would be unclear months later without them.
import { uniq } from 'es-toolkit';
import type { ClaimContext } from '../domain/claim';
import { shorten } from '../text/sentences';
import { admitsMistake } from '../text/mistakes';
import { proposalIn, questionIn } from './reply-quotes';
import type { UserMessage } from './message';
import { namesAnOption, optionsNamed } from './options';
import { isUnquotable, quotableClauses } from './quotable-clauses';
import { charactersFor, roughTokens } from '../text/tokens';
import { opensWithUser, type Quotation } from './quotations';
import { optionsOfTurn, type ContextTurn } from './reader-context';
import { speaksOfSelf } from './request-grammar';
import { hasPronoun } from './word-checks';

/** In tokens. Words that begin this early in a message may answer the previous reply. */
const ANSWERS_WITHIN = 8;
const BEGINNING_TOKENS = 30;

/** The first clauses of a message, up to `end` or to the first words that may not be quoted. */
function beginningOf(text: string, end = Infinity): string {
  const clauses = quotableClauses(text.slice(0, Math.min(end, 1000)));
  const gap = clauses.findIndex(({ follows }, i) => i > 0 && !follows);
  const last = clauses.at(gap < 0 ? -1 : gap - 1);
  const words = last ? text.slice(clauses[0]!.start, last.end).replace(/\s+/g, ' ') : '';
  return shorten(words, charactersFor(BEGINNING_TOKENS, words));
}

const mayBeQuoted = (turn?: ContextTurn): turn is ContextTurn => Boolean(turn?.text) && !turn!.unquotable;

/** The index of the latest reply that lists the option the user picks, or else of the last turn. */
function indexOfProposal(before: ContextTurn[], words: string): number {
  const indexes = before.flatMap((turn, i) => (optionsNamed(words, optionsOfTurn(turn)).length > 0 ? i : []));
  return indexes.at(-1) ?? before.length - 1;
}

export function contextOf(quotation: Quotation, message: UserMessage, referent?: string): ClaimContext | undefined {
  const { text, before, opening, next = '' } = message;
  const words = text.slice(quotation.start, quotation.end);
  const isChoice = quotation.spans.some(({ tag }) => tag === 'accept' || tag === 'decision');
  // "We" and "our" do not say which team or project is meant.
  const isAboutUser = opensWithUser(words) && speaksOfSelf(words.slice(0, 3));
  const isInstruction = quotation.spans.every(({ tag }) => tag === 'standing');
  if (isInstruction || (isAboutUser && !isChoice && !hasPronoun(words) && roughTokens(words) > 2.5)) return undefined;

  const mayAnswer = roughTokens(text.slice(0, quotation.start)) <= ANSWERS_WITHIN;
  // In "B. that's the name" the pick comes before the quotation.
  const picking = isChoice && mayAnswer && !namesAnOption(words) ? text.slice(0, quotation.end) : words;
  const at = isChoice ? indexOfProposal(before, picking) : before.length - 1;
  const [asked, reply] = [before[at - 1], before[at]];
  const refersBack = isChoice || hasPronoun(words) || admitsMistake(text);
  const isAboutReply = isChoice || (hasPronoun(words) && referent !== undefined && reply?.text.includes(referent));
  let assistant: string | undefined;
  if (reply?.role === 'assistant' && mayBeQuoted(asked)) {
    if (isAboutReply) assistant = proposalIn(reply.text, { words: picking, next, referent });
    else if (mayAnswer) assistant = questionIn(reply.text);
  }

  const quoted = uniq([opening, refersBack ? asked : undefined]).filter(mayBeQuoted);
  const parts = [...quoted.map((turn) => beginningOf(turn.text)), beginningOf(text, quotation.start)];
  // A word or two, such as "thanks", does not show the subject.
  const about = parts.filter((part) => roughTokens(part) >= 3).slice(0, 2);
  const context = {
    about: about.join(' … ') || undefined,
    assistant: assistant && !isUnquotable(assistant) ? assistant : undefined,
  };
  if (!context.about && !context.assistant) return undefined;
  const sources = [
    ...quoted,
    ...(context.assistant ? [asked!] : []),
    ...(about.includes(parts.at(-1)!) ? [message] : []),
  ];
  return { ...context, turns: uniq(sources.map(({ id }) => id)) };
}
