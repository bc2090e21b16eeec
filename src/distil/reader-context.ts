// Chooses what the reader sees of the turns before a message. Long turns distract it and take time, so it sees only
// the parts that the message may refer to.
import { takeRightWhile } from 'es-toolkit';
import type { Turn } from '../domain/chat';
import { slice } from '../text/range';
import { shorten } from '../text/sentences';
import { questionIn } from './reply-quotes';
import { namesAnOption, optionsIn, type Option } from './options';
import { charactersFor, roughTokens } from '../text/tokens';
import { proseSentences } from './prose';
import { mayBeRequest } from './requests';
import { hasPronoun } from './word-checks';

/** In tokens. A `terse` message may be an answer. One shorter than `full` may refer to more than one exchange. */
const SIZE = { terse: 20, full: 50, shownWhole: 70, part: 27.5 };

export type ContextTurn = Pick<Turn, 'id' | 'role' | 'text' | 'unquotable'>;

const sentencesIn = ({ text }: ContextTurn): string[] =>
  proseSentences(text).map((range) => slice(text, range).replaceAll('**', ''));

const areShort = (sentences: string[]): boolean => roughTokens(sentences.join(' ')) <= SIZE.shownWhole;

const shortened = (part: string): string => shorten(part, charactersFor(SIZE.part, part));

export const optionsOfTurn = ({ role, text }: ContextTurn): Option[] => (role === 'assistant' ? optionsIn(text) : []);

function summaryOf(turn: ContextTurn): string {
  const sentences = sentencesIn(turn);
  if (areShort(sentences)) return sentences.join(' ');
  const options = optionsOfTurn(turn)
    .slice(0, 5)
    .map(({ name }, i) => `${i + 1}. ${name}`);
  const middle = options.length > 0 ? options : sentences.slice(1, -1).slice(0, 1);
  return [sentences[0]!, ...middle, ...sentences.slice(1).slice(-1)].map(shortened).join(' ');
}

const endingOf = (turn: ContextTurn): string => shortened(questionIn(turn.text) ?? sentencesIn(turn).at(-1) ?? '');

const render = (turns: ContextTurn[], renderReply = summaryOf): string =>
  turns.map((turn) => (turn.role === 'assistant' ? `>> ${renderReply(turn)}` : summaryOf(turn))).join('\n');

export function readerContextOf(text: string, before: ContextTurn[]): string {
  const size = roughTokens(text);
  const recent = before.slice(size < SIZE.full ? -4 : -2).filter((turn) => turn.text);
  // The reader recognises "forget that" best directly after the user's previous message, with no reply between them.
  if (size < SIZE.terse && mayBeRequest(text)) return render(recent.filter(({ role }) => role === 'user').slice(-1));
  const short = takeRightWhile(recent, (turn) => areShort(sentencesIn(turn)));
  if (short.length === recent.length) return render(recent);
  const [exchange, reply] = [recent.slice(-2), recent.at(-1)!];
  if (size < SIZE.full && namesAnOption(text)) return render(optionsOfTurn(reply).length > 0 ? exchange : recent);
  if (short.length >= 2) return render(exchange);
  const isTerse = size < SIZE.terse;
  if (size < SIZE.full && questionIn(reply.text)) return render(exchange, endingOf);
  if (isTerse && hasPronoun(text) && optionsOfTurn(reply).length > 0) return render(exchange);
  return size < SIZE.full / 2 && hasPronoun(text) ? render(exchange, endingOf) : '';
}
