import type { Composer } from '../../sites/site';
import { findBlocks } from '../../text/block';
import { lastBlockIn, removeRange, withLeadingGap } from './editor-block';
import { readEditor } from './editor-text';

/**
 * Returns a sweep that takes our block out of a restored draft or an edit box.
 * A block that the user pasted or wrote is theirs, and stays. `onEdit` hears of each edit box as it opens.
 */
export function sweepStrayBlocks(
  composer: Composer,
  signal: AbortSignal,
  onEdit: (hadBlock: boolean) => void,
): (isSending: boolean) => void {
  const sweptBoxes = new WeakSet<HTMLElement>();
  let userWrote = false;

  for (const type of ['beforeinput', 'paste', 'drop']) {
    addEventListener(type, (event) => (userWrote ||= event.isTrusted), { capture: true, signal });
  }

  function sweepEditBox(box: HTMLElement): void {
    const text = box instanceof HTMLTextAreaElement ? box.value : readEditor(box);
    if (sweptBoxes.has(box) || !text) return;
    sweptBoxes.add(box);
    const block = findBlocks(text).at(-1);
    onEdit(!!block);
    if (!block) return;
    if (!(box instanceof HTMLTextAreaElement)) return removeRange(box, block);
    const { start, end } = withLeadingGap(text, block);
    box.setRangeText('', start, end);
    box.dispatchEvent(new InputEvent('input', { bubbles: true }));
  }

  return (isSending) => {
    for (const box of composer.editBoxes()) sweepEditBox(box);
    const editor = composer.editor();
    const block = !isSending && editor && lastBlockIn(editor);
    if (!block) userWrote = false;
    else if (!userWrote) removeRange(editor, block);
  };
}
