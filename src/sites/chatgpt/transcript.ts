import type { CapturedTurn } from '../../domain/protocol/page';
import { outermost } from '../dom';
import { trackRowChats } from '../row-chats';
import { idFromText, renderedText } from '../rendered-text';
import type { Transcript } from '../site';
import { find, findAll, ID_ATTRIBUTES, SELECTORS } from './selectors';

function turnOf(message: HTMLElement): CapturedTurn {
  const role = message.matches(SELECTORS.prompt) ? 'user' : 'assistant';
  const text = renderedText([message], SELECTORS.notText);
  const id = ID_ATTRIBUTES[role].map((name) => message.closest(`[${name}]`)?.getAttribute(name)).find(Boolean);
  // Fallback keys are renumbered as turns load.
  return { id: id && !id.startsWith('fallback-turn') ? id : idFromText(role + text), role, text };
}

const prompts = (): HTMLElement[] => outermost(findAll(SELECTORS.prompt));

export const transcript: Transcript = {
  shows: trackRowChats(prompts),
  isReplying: () => find(SELECTORS.busy) !== null,
  prompts,
  read: () => ({
    title: document.title.replace(/^ChatGPT$/, ''),
    turns: outermost(findAll(`${SELECTORS.prompt}, ${SELECTORS.reply}`))
      .map(turnOf)
      .filter(({ text }) => text),
  }),
};
