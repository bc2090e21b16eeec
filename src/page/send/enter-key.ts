// The sites' rules for Enter are not known, so these rules are cautious. Treating a new line as a send would post half
// a message. The opposite mistake only sends it without memories, and the page says so.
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

/** `button`: memories are sent only with the Send button. `modifier`: they are not sent while Ctrl or Cmd is down. */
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

  /** The warning for the chip, if Enter would send without memories. There is none during a reply, when nothing can be sent. */
  hint(isModified: boolean): EnterHint | undefined {
    if (this.site.transcript.isReplying() || this.sends(isModified)) return undefined;
    return this.sends(false) ? 'modifier' : 'button';
  }

  recordSent(variant: string): void {
    this.#sendingVariants.add(variant);
  }
}
