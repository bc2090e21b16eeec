// What the reader is shown of the turns before a message. Long ones distract it and cost more than the message does,
// so of those it sees only what the message leans on.
import { takeRightWhile } from 'es-toolkit';
import type { Turn } from '../domain/chat';
import { hasHan } from '../text/language';
import { slice } from '../text/range';
import { shorten } from '../text/sentences';
import { questionIn } from './answered';
import { namesAnOption, optionName, optionsIn } from './options';
import { proseSentences, roughTokens } from './prose';
import { mayBeRequest } from './requests';
import { hasPronoun } from './wording';

/** In tokens. A `terse` message may be an answer, and one that is not `full` may lean on more than one exchange. */
const SIZE = { terse: 20, full: 50, shownWhole: 70 };
const NAMES_A_PERSON = /\b(?:s?he|his|her|him)\b|(?<!其)[他她]/i;

export type Said = Pick<Turn, 'id' | 'role' | 'text' | 'unquotable'>;

const sentencesIn = ({ text }: Said): string[] =>
  proseSentences(text).map((range) => slice(text, range).replaceAll('**', ''));

const areShort = (sentences: string[]): boolean => roughTokens(sentences.join(' ')) <= SIZE.shownWhole;

const clipped = (part: string): string => shorten(part, hasHan(part) ? 40 : 110);

const optionsOf = (turn?: Said): string[] => (turn?.role === 'assistant' ? optionsIn(turn.text).slice(0, 5) : []);

function digest(turn: Said): string {
  const sentences = sentencesIn(turn);
  if (areShort(sentences)) return sentences.join(' ');
  const options = optionsOf(turn).map((option, i) => `${i + 1}. ${optionName(option)}`);
  const middle = options.length > 0 ? options : sentences.slice(1, -1).slice(0, 1);
  return [sentences[0]!, ...middle, ...sentences.slice(1).slice(-1)].map(clipped).join(' ');
}

const closing = (turn: Said): string => clipped(questionIn(turn.text) ?? sentencesIn(turn).at(-1) ?? '');

const shown = (turns: Said[], ofReply = digest): string =>
  turns.map((turn) => (turn.role === 'assistant' ? `>> ${ofReply(turn)}` : digest(turn))).join('\n');

export function contextFor(text: string, before: Said[]): string {
  const size = roughTokens(text);
  const recent = before.slice(size < SIZE.full ? -4 : -2).filter((turn) => turn.text);
  // The reader knows "forget that" for a request only after something that could be forgotten, and a reply blurs that.
  if (size < SIZE.terse && mayBeRequest(text)) return shown(recent.filter(({ role }) => role === 'user').slice(-1));
  const short = takeRightWhile(recent, (turn) => areShort(sentencesIn(turn)));
  if (short.length === recent.length) return shown(recent);
  const [exchange, reply] = [recent.slice(-2), recent.at(-1)!];
  if (size < SIZE.full && namesAnOption(text)) return shown(optionsOf(reply).length > 0 ? exchange : recent);
  if (short.length >= 2) return shown(exchange);
  const isTerse = size < SIZE.terse;
  if (size < SIZE.full && questionIn(reply.text)) return shown(exchange, closing);
  if (isTerse && hasPronoun(text) && optionsOf(reply).length > 0) return shown(exchange);
  return NAMES_A_PERSON.test(text) || (size < SIZE.full / 2 && hasPronoun(text)) ? shown(exchange, closing) : '';
}
