import type { Composer } from '../site';
import { find, findAll, SELECTORS } from './selectors';
import { transcript } from './transcript';

const editor = (): HTMLElement | null => find(SELECTORS.editor);
const frame = (): HTMLElement | null => editor()?.closest(SELECTORS.frame) ?? null;

/** The last button when the editor was last seen empty. It stays last for a moment after text arrives. */
let microphone: { button?: Element; label?: string | null } = {};

/** With no mark of its own, Send is the last button. That place is the microphone's without text, and Stop's in a reply. */
function sendButton(): HTMLButtonElement | null {
  const area = frame();
  if (!area || transcript.isReplying()) return null;
  const last = [...area.querySelectorAll('button')].findLast((button) => button.checkVisibility());
  if (!editor()?.textContent.trim()) {
    microphone = { button: last, label: last?.ariaLabel };
    return null;
  }
  const isMicrophone = last === microphone.button && last?.ariaLabel === microphone.label;
  return area.querySelector(SELECTORS.send) ?? (last && !isMicrophone ? last : null);
}

export const composer: Composer = {
  editor,
  frame,
  sendButton,
  editBoxes: () => findAll(SELECTORS.editBox),
  insertion: 'typing',
};
