import type { Composer } from '../site';
import { find, findAll, SELECTORS } from './selectors';

const editor = (): HTMLElement | null => find(SELECTORS.editor);

export const composer: Composer = {
  editor,
  isDictating: () => find(SELECTORS.dictating) !== null,
  frame: () => editor()?.closest(SELECTORS.frame) ?? editor(),
  sendButton: () => find<HTMLButtonElement>(SELECTORS.send),
  editBoxes: () => findAll(SELECTORS.editBox),
  insertion: 'typing',
};
