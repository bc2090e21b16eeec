import type { Composer } from '../site';
import { find, findAll, SELECTORS } from './selectors';
import { transcript } from './transcript';

const editor = (): HTMLElement | null => find(SELECTORS.editor);
const frame = (): HTMLElement | null => editor()?.closest(SELECTORS.frame) ?? null;

/** The last button while the editor was empty. It remains the last button for a moment after text is entered. */
let microphone: { button?: Element; label?: string | null } = {};

/**
 * Send may have no selector, so we take the last button. That is the microphone while the editor is empty, and Stop
 * during a reply.
 */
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
