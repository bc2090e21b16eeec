import type { Composer } from '../../sites/site';
import { findBlocks } from '../../text/block';
import { lastBlockIn, removeRange, withLeadingGap } from './editor-block';
import { readEditor } from './editor-text';

/**
 * Returns a function that removes Keepsake's block from a restored draft or an edit box.
 * A block that the user pasted or wrote stays. `onEdit` is called when an edit box opens.
 */
export function createStrayBlockRemover(
  composer: Composer,
  signal: AbortSignal,
  onEdit: (hadBlock: boolean) => void,
): (isSending: boolean) => void {
  const cleanedBoxes = new WeakSet<HTMLElement>();
  let userWrote = false;

  for (const type of ['beforeinput', 'paste', 'drop']) {
    addEventListener(type, (event) => (userWrote ||= event.isTrusted), { capture: true, signal });
  }

  function cleanEditBox(box: HTMLElement): void {
    const text = box instanceof HTMLTextAreaElement ? box.value : readEditor(box);
    if (cleanedBoxes.has(box) || !text) return;
    cleanedBoxes.add(box);
    const block = findBlocks(text).at(-1);
    onEdit(!!block);
    if (!block) return;
    if (!(box instanceof HTMLTextAreaElement)) return removeRange(box, block);
    const { start, end } = withLeadingGap(text, block);
    box.setRangeText('', start, end);
    box.dispatchEvent(new InputEvent('input', { bubbles: true }));
  }

  return (isSending) => {
    for (const box of composer.editBoxes()) cleanEditBox(box);
    const editor = composer.editor();
    const block = !isSending && editor && lastBlockIn(editor);
    if (!block) userWrote = false;
    else if (!userWrote) removeRange(editor, block);
  };
}
