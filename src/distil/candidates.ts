// Finds the spans of a message that are worth quoting. Only the reader makes a span sure; rules can only add mentions.
import type { Tag, TaggedToken } from '../domain/model';
import { overlaps, slice } from '../text/range';
import { namesDanger } from '../text/sensitive';
import { termsOf } from '../text/terms';
import { questionIn } from './reply-quotes';
import type { UserMessage } from './message';
import { optionsIn, optionsNamed } from './options';
import type { Clause } from './quotable-clauses';
import { roughTokens } from '../text/tokens';
import { isRequest, type CandidateSpans } from './quotations';
import { admitsMistake } from '../text/mistakes';
import { spansOf, type TaggedSpan } from './spans';
import { namesTheUser } from './word-checks';

const CLAIM_TAGS: Tag[] = ['fact', 'preference', 'decision', 'accept', 'standing'];
const MENTION_TAGS: Tag[] = [...CLAIM_TAGS, 'tentative', 'implied'];
/** Impersonal words, which neither name the user nor answer a question, need a higher chance: many are titles or searches. */
const CHANCE = { sure: 0.68, sureOfAcceptance: 0.5, sureOfImpersonal: 0.87, possible: 0.12 };
/** In tokens. */
const SIZE = { minPossible: 1.5, answer: 30 };

/** A short message that answers the assistant's question, picks an option or corrects the previous message. */
function answerIn({ text, before }: UserMessage, clauses: Clause[]): TaggedSpan[] {
  const [reply, first] = [before.at(-1), clauses[0]];
  if (!reply || !first || roughTokens(text) > SIZE.answer) return [];
  if (admitsMistake(text)) return [{ ...first, tag: 'fact', chance: 0 }];
  const options = optionsIn(reply.text);
  const picks = clauses.filter((clause) => optionsNamed(slice(text, clause), options).length > 0);
  const answers = questionIn(reply.text) && termsOf(text).length > 0 ? [first] : [];
  return [
    ...picks.map((clause): TaggedSpan => ({ ...clause, tag: 'accept', chance: 0 })),
    ...answers.map((clause): TaggedSpan => ({ ...clause, tag: 'fact', chance: 0 })),
  ].filter((span) => !isRequest(slice(text, span)));
}

function isSure(span: TaggedSpan, { text, before }: UserMessage, clauses: Clause[]): boolean {
  // An acceptance has a lower threshold, because a reason after it lowers the span's mean chance.
  if (span.tag === 'accept') return span.chance >= CHANCE.sureOfAcceptance;
  const isPersonal =
    clauses.some((clause) => overlaps(clause, span) && namesTheUser(slice(text, clause))) ||
    questionIn(before.at(-1)?.text ?? '') !== undefined;
  if (span.chance >= (isPersonal ? CHANCE.sure : CHANCE.sureOfImpersonal)) return true;
  return isPersonal && namesDanger(slice(text, span));
}

export function candidateSpansIn(message: UserMessage, clauses: Clause[], tokens: TaggedToken[]): CandidateSpans {
  const { text } = message;
  const sure = spansOf(text, tokens, CLAIM_TAGS).filter((span) => isSure(span, message, clauses));
  const hinted = spansOf(text, tokens, MENTION_TAGS, CHANCE.possible).filter(
    (span) => roughTokens(slice(text, span)) >= SIZE.minPossible || sure.some((one) => overlaps(one, span)),
  );
  // Keep an allergy that the reader missed, unless it follows a colon or a line break and so may be pasted text.
  const dangers = clauses
    .filter(({ start, end }) => namesDanger(text.slice(start, end)) && namesTheUser(text.slice(start, end)))
    .filter(({ start }) => !/[\n:：]/.test(text.slice(0, start)))
    .filter((clause) => !sure.some((span) => overlaps(span, clause) && namesDanger(slice(text, span))))
    .map((clause): TaggedSpan => ({ ...clause, tag: 'fact', chance: 0 }));
  return {
    sure,
    possible: [...hinted, ...dangers, ...answerIn(message, clauses)],
    referents: spansOf(text, tokens, ['referent']),
  };
}
