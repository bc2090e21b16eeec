import type { Composer } from '../site';
import { find, findAll, SELECTORS } from './selectors';

// In a narrow window Enter makes a new line. The breakpoint is not known, so this errs on the wide side: taking a
// new line for a send would post half a message, while the opposite mistake only leaves the memories behind.
const ENTER_MAY_BE_NEW_LINE = '(width < 768px), (pointer: coarse)';

const editor = (): HTMLElement | null => find(SELECTORS.editor);

/** The markup of the `/` and `@` menus is not known, so a word that would open one counts as an open menu. */
function hasOpenMenu(): boolean {
  const caret = getSelection();
  if (!(caret?.focusNode instanceof Text) || !editor()?.contains(caret.focusNode)) return false;
  const typed = caret.focusNode.data.slice(Math.max(0, caret.focusOffset - 100), caret.focusOffset);
  if (/(?:^|\s)[/@][\p{L}\p{N}_-]*$/u.test(typed)) return true;
  return /[/@]/.test(typed) && findAll(SELECTORS.menu).some((menu) => menu.checkVisibility());
}

export const composer: Composer = {
  editor,
  frame: () => editor()?.closest(SELECTORS.frame) ?? editor(),
  sendButton: () => find<HTMLButtonElement>(SELECTORS.send),
  enterSends: () => !matchMedia(ENTER_MAY_BE_NEW_LINE).matches,
  hasOpenMenu,
  editBoxes: () => findAll<HTMLTextAreaElement>(SELECTORS.editBox),
};
