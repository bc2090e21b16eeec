// Adds text to a rich-text editor and removes it. `execCommand` is deprecated, but it is the only method that
// editors treat as typing in both browsers.
import type { Composer } from '../../sites/site';
import { findBlocks } from '../../text/block';
import type { Range as TextRange } from '../../text/range';
import { rangeOf, readEditor } from './editor-text';

/**
 * Each `execCommand` and each move of the caret makes the browser lay out the whole editor. After a longer draft that
 * would delay the send, so the block is added as elements, on every site.
 */
const LONG_DRAFT_CHARACTERS = 20_000;

function paragraphOf(line: string): HTMLElement {
  const paragraph = document.createElement('p');
  paragraph.append(line || document.createElement('br'));
  return paragraph;
}

/** A line after a list, code or formatted text would get the same format, so it needs a new paragraph. */
function plainLastParagraph(editor: HTMLElement): { paragraph: Element; isNew: boolean } {
  const last = editor.lastElementChild;
  if (last?.matches('p') && !last.querySelector(':not(br)')) return { paragraph: last, isNew: false };
  return { paragraph: editor.appendChild(paragraphOf('')), isNew: true };
}

/**
 * Line by line, because Firefox can lose the breaks of a longer insert. In one synchronous run, because the editor
 * treats a single paragraph break as Enter, and sends the message.
 */
function typeLines(lines: string[]): void {
  for (const line of lines) {
    document.execCommand('insertParagraph');
    document.execCommand('insertText', false, line);
  }
}

/** Leaves the caret on an empty last line. */
function typeEmptyLine(editor: HTMLElement): void {
  const { paragraph, isNew } = plainLastParagraph(editor);
  getSelection()?.collapse(paragraph, paragraph.textContent ? paragraph.childNodes.length : 0);
  if (!isNew && paragraph.textContent) document.execCommand('insertParagraph');
}

function addParagraphs(editor: HTMLElement, lines: string[]): void {
  editor.append(...lines.map(paragraphOf));
  moveCaretToEnd(editor);
}

function moveCaretToEnd(editor: HTMLElement): void {
  let last: Node = editor;
  while (last.lastChild && last.lastChild.nodeName !== 'BR') last = last.lastChild;
  getSelection()?.collapse(last, last instanceof Text ? last.length : Math.max(0, last.childNodes.length - 1));
}

export function appendBlock({ insertion }: Composer, editor: HTMLElement, block: string): void {
  const lines = block.split('\n');
  editor.focus({ preventScroll: true });
  if (readEditor(editor).length > LONG_DRAFT_CHARACTERS) return editor.append(...['', ...lines].map(paragraphOf));
  if (insertion === 'paragraphs') return addParagraphs(editor, ['', ...lines]);
  typeEmptyLine(editor);
  typeLines(lines);
}

/** Continues the last line, as typing would. */
export function typeAtEnd({ insertion }: Composer, editor: HTMLElement, text: string): void {
  const [first, ...rest] = text.split('\n');
  editor.focus({ preventScroll: true });
  moveCaretToEnd(editor);
  if (first) document.execCommand('insertText', false, first);
  if (insertion === 'typing') typeLines(rest);
  else addParagraphs(editor, rest);
}

export function clearEditor(editor: HTMLElement): void {
  editor.focus({ preventScroll: true });
  getSelection()?.selectAllChildren(editor);
  document.execCommand('delete');
}

/** Extends the range over the blank lines before it. */
export function withLeadingGap(text: string, { start, end }: TextRange): TextRange {
  while (text[start - 1] === '\n') start--;
  return { start, end };
}

export function removeRange(editor: HTMLElement, range: TextRange): void {
  const text = readEditor(editor);
  const { start, end } = withLeadingGap(text, range);
  const focused = document.activeElement;
  editor.focus({ preventScroll: true });
  getSelection()?.removeAllRanges();
  getSelection()?.addRange(rangeOf(editor, start, end));
  document.execCommand('delete');
  // The user has typed more after the range.
  if (end < text.length) moveCaretToEnd(editor);
  if (focused instanceof HTMLElement && focused !== editor) focused.focus({ preventScroll: true });
}

export const lastBlockIn = (editor: HTMLElement): TextRange | undefined => findBlocks(readEditor(editor)).at(-1);
