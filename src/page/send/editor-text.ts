interface Piece {
  node: Text;
  start: number;
}

const LINES = new Set<string | undefined>(['p', 'pre', 'li', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'div']);

/** The editor's text, a line for each paragraph, and where each text node starts in it. */
function extractText(editor: HTMLElement): { text: string; pieces: Piece[] } {
  const pieces: Piece[] = [];
  let text = '';
  let started = false;
  const walker = document.createTreeWalker(editor, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Text) {
      pieces.push({ node, start: text.length });
      text += node.data;
    } else if (node instanceof Element) {
      // A `<br>` at the end of a paragraph is only a placeholder.
      const isBreak = node.localName === 'br' && node.nextSibling !== null;
      const opensLine = LINES.has(node.localName) && !LINES.has(node.firstElementChild?.localName);
      if (isBreak || (opensLine && started)) text += '\n';
      started ||= opensLine;
    }
  }
  // Browsers turn some typed spaces into no-break ones.
  return { text: text.replaceAll('\u00a0', ' '), pieces };
}

const cache = new WeakMap<HTMLElement, { text: string; observer: MutationObserver }>();

/** The text is cached until the editor's DOM changes, because one send reads it many times and it may be very long. */
export function readEditor(editor: HTMLElement): string {
  const cached = cache.get(editor);
  // The observer's callback has not run yet for a change in the current task.
  if (cached?.observer.takeRecords().length === 0) return cached.text;
  cached?.observer.disconnect();
  const observer = new MutationObserver(() => {
    observer.disconnect();
    cache.delete(editor);
  });
  observer.observe(editor, { subtree: true, childList: true, characterData: true });
  const { text } = extractText(editor);
  cache.set(editor, { text, observer });
  return text;
}

export const readDraft = (editor: HTMLElement): string => readEditor(editor).trim();

/** The DOM range for offsets into `readEditor`'s text. */
export function rangeOf(editor: HTMLElement, start: number, end: number): Range {
  const { pieces } = extractText(editor);
  const pointAt = (offset: number): [Node, number] => {
    const piece = pieces.findLast((one) => one.start <= offset) ?? pieces[0]!;
    return [piece.node, Math.max(0, Math.min(offset - piece.start, piece.node.length))];
  };
  const range = document.createRange();
  range.setStart(...pointAt(start));
  range.setEnd(...pointAt(end));
  return range;
}
