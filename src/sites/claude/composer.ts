import type { Composer } from '../site';
import { find, findAll, SELECTORS } from './selectors';

// In a narrow window Enter makes a new line. The breakpoint is not known, so this errs on the wide side: taking a
// new line for a send would post half a message, while the opposite mistake only leaves the memories behind.
const ENTER_MAY_BE_NEW_LINE = '(width < 768px), (pointer: coarse)';

const editor = (): HTMLElement | null => find(SELECTORS.editor);

export const composer: Composer = {
  editor,
  frame: () => editor()?.closest(SELECTORS.frame) ?? editor(),
  sendButton: () => find<HTMLButtonElement>(SELECTORS.send),
  enterSends: () => !matchMedia(ENTER_MAY_BE_NEW_LINE).matches,
  hasOpenMenu: () => findAll(SELECTORS.menu).some((menu) => menu.checkVisibility({ visibilityProperty: true })),
  editBoxes: () => findAll<HTMLTextAreaElement>(SELECTORS.editBox),
};
