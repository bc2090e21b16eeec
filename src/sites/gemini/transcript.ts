import type { CapturedTurn } from '../../domain/protocol/page';
import { outermost } from '../dom';
import { trackRowChats } from '../row-chats';
import { renderedText } from '../rendered-text';
import type { Transcript } from '../site';
import { find, findAll, SELECTORS } from './selectors';

const within = (exchange: Element, selector: string): Element[] =>
  outermost([...exchange.querySelectorAll(selector)]).filter((part) => !part.closest(SELECTORS.notText));

/** A cache. All exchanges are read again after each turn, which would otherwise freeze the page in a long chat. */
const replies = new WeakMap<Element, { source: string; text: string }>();

function replyIn(exchange: Element): string {
  const [source, known] = [exchange.textContent, replies.get(exchange)];
  if (known?.source === source) return known.text;
  const text = renderedText(within(exchange, SELECTORS.reply), SELECTORS.notText);
  replies.set(exchange, { source, text });
  return text;
}

function turnsOf(exchange: HTMLElement): CapturedTurn[] {
  // A line is padded with one space on either side.
  const lines = within(exchange, `${SELECTORS.prompt} ${SELECTORS.promptLine}`).map(({ textContent }) =>
    textContent.replace(/^ | $/g, ''),
  );
  const prompt = lines.join('\n').trim();
  // Skip a reply whose prompt is only a picture or is being edited. It would look like a reply to the previous prompt.
  if (!prompt) return [];
  const turns: CapturedTurn[] = [
    { id: exchange.id, role: 'user', text: prompt },
    { id: `${exchange.id}-reply`, role: 'assistant', text: replyIn(exchange) },
  ];
  return turns.filter(({ text }) => text);
}

const prompts = (): HTMLElement[] => findAll(SELECTORS.prompt);

export const transcript: Transcript = {
  shows: trackRowChats(prompts),
  isReplying: () => find(SELECTORS.busy) !== null,
  prompts,
  read: () => ({
    title: renderedText([...document.querySelectorAll(SELECTORS.title)], SELECTORS.notText),
    turns: findAll(SELECTORS.exchange).flatMap(turnsOf),
  }),
};
