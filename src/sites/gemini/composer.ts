import type { Composer } from '../site';
import { find, findAll, SELECTORS } from './selectors';
import { transcript } from './transcript';

const editor = (): HTMLElement | null => find(SELECTORS.editor);
const frame = (): HTMLElement | null => editor()?.closest(SELECTORS.frame) ?? null;

/** With no mark of its own, Send is the last button. That place is the microphone's without text, and Stop's in a reply. */
function sendButton(): HTMLButtonElement | null {
  const area = frame();
  if (!area || !editor()?.textContent.trim() || transcript.isReplying()) return null;
  return area.querySelector(SELECTORS.send) ?? [...area.querySelectorAll('button')].at(-1) ?? null;
}

export const composer: Composer = {
  editor,
  frame,
  sendButton,
  editBoxes: () => findAll(SELECTORS.editBox),
  insertion: 'typing',
};
