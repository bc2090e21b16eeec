// When Enter does something other than send. No site's details are known, so these err on the safe side: taking a
// new line for a send would post half a message, while the opposite mistake only leaves the memories behind.
const MAY_BE_NEW_LINE = '(width < 768px), (pointer: coarse)';
const MENU = '[role=listbox], [role=menu]';

export const enterSends = (): boolean => !matchMedia(MAY_BE_NEW_LINE).matches;

/** A word that would open a `/` or `@` menu counts as an open menu. */
export function hasOpenMenu(editor: HTMLElement | null): boolean {
  const caret = getSelection();
  if (!(caret?.focusNode instanceof Text) || !editor?.contains(caret.focusNode)) return false;
  const typed = caret.focusNode.data.slice(Math.max(0, caret.focusOffset - 100), caret.focusOffset);
  if (/(?:^|\s)[/@][\p{L}\p{N}_-]*$/u.test(typed)) return true;
  return /[/@]/.test(typed) && [...document.querySelectorAll(MENU)].some((menu) => menu.checkVisibility());
}
