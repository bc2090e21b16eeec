// What in a message is worth quoting. The reader decides what is sure; a rule can only add a mention.
import type { Tag, TaggedToken } from '../domain/model';
import { overlaps, slice } from '../text/range';
import { namesDanger } from '../text/sensitive';
import { termsOf } from '../text/terms';
import { questionIn } from './answered';
import type { Message } from './message';
import { optionsIn, optionsNamed } from './options';
import type { Clause } from './own-clauses';
import { pointsIn } from './points';
import { roughTokens } from './prose';
import { isRequest, type Notice } from './quotations';
import { admitsSlip } from '../text/slips';
import { spansOf, type Span } from './spans';
import { namesTheUser } from './wording';

const STATING: Tag[] = ['fact', 'preference', 'decision', 'accept', 'standing'];
const HINTING: Tag[] = [...STATING, 'tentative', 'implied'];
/** Words that neither name the user nor answer the assistant are as often a title or a search, and need more. */
const CHANCE = { sure: 0.68, sureOfAcceptance: 0.5, sureOfImpersonal: 0.87, noticed: 0.12 };
/** In tokens. */
const SIZE = { leastNoticed: 1.5, answer: 30 };

/** A short message that answers the assistant's question, picks an option or corrects the message before. */
function answerIn({ text, before }: Message, clauses: Clause[]): Span[] {
  const [reply, first] = [before.at(-1), clauses[0]];
  if (!reply || !first || roughTokens(text) > SIZE.answer) return [];
  if (admitsSlip(text)) return [{ ...first, tag: 'fact', chance: 0 }];
  const options = optionsIn(reply.text);
  const picks = clauses.filter((clause) => optionsNamed(slice(text, clause), options).length > 0);
  const answers = questionIn(reply.text) && termsOf(text).length > 0 ? [first] : [];
  return [
    ...picks.map((clause): Span => ({ ...clause, tag: 'accept', chance: 0 })),
    ...answers.map((clause): Span => ({ ...clause, tag: 'fact', chance: 0 })),
  ].filter((span) => !isRequest(slice(text, span)));
}

function isSure(span: Span, { text, before }: Message, clauses: Clause[]): boolean {
  // The reason that follows an acceptance lowers its mean.
  if (span.tag === 'accept') return span.chance >= CHANCE.sureOfAcceptance;
  const isPersonal =
    clauses.some((clause) => overlaps(clause, span) && namesTheUser(slice(text, clause))) ||
    questionIn(before.at(-1)?.text ?? '') !== undefined;
  if (span.chance >= (isPersonal ? CHANCE.sure : CHANCE.sureOfImpersonal)) return true;
  return isPersonal && namesDanger(slice(text, span));
}

export function notice(message: Message, clauses: Clause[], tokens: TaggedToken[]): Notice {
  const { text } = message;
  const sure = spansOf(text, tokens, STATING).filter((span) => isSure(span, message, clauses));
  const hinted = spansOf(text, tokens, HINTING, CHANCE.noticed).filter(
    (span) => roughTokens(slice(text, span)) >= SIZE.leastNoticed || sure.some((one) => overlaps(one, span)),
  );
  // An allergy is never dropped because the reader missed it, but the words must be the user's own.
  const dangers = clauses
    .filter(({ start, end }) => namesDanger(text.slice(start, end)) && namesTheUser(text.slice(start, end)))
    .filter(({ start }) => !/[\n:：]/.test(text.slice(0, start)))
    .filter((clause) => !sure.some((span) => overlaps(span, clause) && namesDanger(slice(text, span))))
    .map((clause): Span => ({ ...clause, tag: 'fact', chance: 0 }));
  const open = pointsIn(text)
    .filter(({ kind }) => kind === 'open' && !text.includes('\n'))
    .map(({ start, end }): Span => ({ start, end, tag: 'tentative', chance: 0 }));
  return {
    sure,
    noticed: [...hinted, ...dangers, ...open, ...answerIn(message, clauses)],
    leanedOn: spansOf(text, tokens, ['referent']),
  };
}
