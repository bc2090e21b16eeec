import type { CapturedTurn } from '../../domain/protocol/page';
import { outermost } from '../dom';
import { idFromText, renderedText } from '../rendered-text';
import type { Transcript } from '../site';
import { find, findAll, SELECTORS } from './selectors';

function turnOf(message: HTMLElement): CapturedTurn {
  const role = message.matches(SELECTORS.prompt) ? 'user' : 'assistant';
  const parts = role === 'user' ? [message] : outermost([...message.querySelectorAll(SELECTORS.replyText)]);
  const text = renderedText(parts, SELECTORS.notText);
  // Only the merged front end has keys. A reply's key matches its id in the JSON only after a retry.
  const key = message.closest<HTMLElement>(SELECTORS.keyed)?.dataset.turnKey;
  return { id: key ?? idFromText(role + text), role, text };
}

export const transcript: Transcript = {
  shows(chatId) {
    const root = find(SELECTORS.chatRoot);
    if (root) return chatId ? root.dataset.convId === chatId : !find(SELECTORS.prompt);
    return !document.querySelector(`${SELECTORS.leftBehind} ${SELECTORS.prompt}`);
  },
  // The streaming attribute is reported to be missing at times, so the Stop button counts too.
  isReplying: () => find(`${SELECTORS.stop}, ${SELECTORS.streaming}`) !== null,
  prompts: () => findAll(SELECTORS.prompt),
  read: () => ({
    title: document.title.replace(/ - Claude$/, ''),
    turns: outermost(findAll(`${SELECTORS.prompt}, ${SELECTORS.reply}`))
      .map(turnOf)
      .filter(({ text }) => text),
  }),
};
