// No site's rules for Enter are known, so these err on the safe side: taking a new line for a send would post half a
// message, while the opposite mistake only leaves the memories behind, and the page says so.
import type { Site } from '../../sites/site';

const MAY_BE_NEW_LINE = '(width < 768px), (pointer: coarse)';
const MENU = '[role=listbox], [role=menu]';
const OPENS_MENU = /(?:^|\s)[/@][\p{L}\p{N}_-]*$/u;

function textBeforeCaret(editor: HTMLElement | null): string {
  const caret = getSelection();
  if (!(caret?.focusNode instanceof Text) || !editor?.contains(caret.focusNode)) return '';
  return caret.focusNode.data.slice(Math.max(0, caret.focusOffset - 100), caret.focusOffset);
}

/** The site shows its suggestions for a `/` or `@`. */
export const hasOpenMenu = (editor: HTMLElement | null): boolean =>
  /[/@]/.test(textBeforeCaret(editor)) && [...document.querySelectorAll(MENU)].some((menu) => menu.checkVisibility());

/** What makes an Enter differ from the usual one: a narrow window, or Ctrl or Cmd. Empty for the usual one. */
export const variantOf = (isModified: boolean): string =>
  (matchMedia(MAY_BE_NEW_LINE).matches ? `${innerWidth}px` : '') + (isModified ? '+ctrl' : '');

/** Memories go only with the Send button, or not with the Ctrl or Cmd that is being held down. */
export type EnterHint = 'button' | 'modifier';

/** Knows when Enter surely sends. A variant is trusted once the site has been seen to send on it in this tab. */
export class EnterKey {
  readonly #sendingVariants = new Set(['']);

  constructor(private readonly site: Site) {}

  sends(isModified: boolean): boolean {
    const { composer, transcript } = this.site;
    const editor = composer.editor();
    return (
      this.#sendingVariants.has(variantOf(isModified)) &&
      composer.sendButton() !== null &&
      !transcript.isReplying() &&
      // A menu may be open without a role that we know.
      !OPENS_MENU.test(textBeforeCaret(editor)) &&
      !hasOpenMenu(editor)
    );
  }

  /** What the chip must add to be true. During a reply nothing can be sent, so there is nothing to add. */
  hint(isModified: boolean): EnterHint | undefined {
    if (this.site.transcript.isReplying() || this.sends(isModified)) return undefined;
    return this.sends(false) ? 'modifier' : 'button';
  }

  noteSent(variant: string): void {
    this.#sendingVariants.add(variant);
  }
}
