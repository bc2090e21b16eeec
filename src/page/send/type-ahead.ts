import type { Composer } from '../../sites/site';
import { waitFor } from '../wait';
import { typeAtEnd } from './editor-block';
import { isEnter } from './gestures';

/** A site may replace its editor when a chat begins. */
const EDITOR_MS = 5000;

/**
 * Takes what the user types while a send is held, so that it is not mixed into that message. It is a real text box
 * over the composer, because only the focus can redirect an input method.
 */
export class TypeAhead {
  readonly box = Object.assign(document.createElement('textarea'), {
    className: 'type-ahead',
    placeholder: ' ',
    hidden: true,
  });
  #isComposing = false;

  constructor(private readonly composer: Composer) {
    this.box.addEventListener('compositionstart', () => (this.#isComposing = true));
    for (const type of ['compositionend', 'blur']) this.box.addEventListener(type, () => (this.#isComposing = false));
  }

  get #hasFocus(): boolean {
    return (this.box.getRootNode() as ShadowRoot).activeElement === this.box;
  }

  /** False when the user has moved on to another part of the page. */
  takeFocus(): boolean {
    const focused = document.activeElement;
    if (!this.#hasFocus && focused !== document.body && !this.composer.frame()?.contains(focused)) return false;
    this.box.hidden = false;
    this.box.focus({ preventScroll: true });
    return true;
  }

  /** A key goes to whatever has the focus after its `keydown`. Another Enter does nothing. */
  takeKey(event: KeyboardEvent): void {
    if (!this.takeFocus()) return;
    event.stopImmediatePropagation();
    if (isEnter(event)) event.preventDefault();
  }

  /** Moving the focus would cut an input method's word short. */
  untilWordEnds(): Promise<unknown> {
    return waitFor(() => !this.#isComposing, Infinity);
  }

  /** Gives the text and the focus back to the composer. */
  async release(): Promise<void> {
    const { box, composer } = this;
    if (box.hidden) return;
    await waitFor(() => composer.editor(), EDITOR_MS);
    await this.untilWordEnds();
    const editor = composer.editor();
    // If there is no editor, the text stays visible.
    if (!editor && box.value) return;
    if (editor && (box.value || this.#hasFocus)) typeAtEnd(composer, editor, box.value);
    Object.assign(box, { value: '', hidden: true });
  }
}
