// What the reader is shown of a message: its prose, in a few windows however long it is.
import type { Passage } from '../domain/model';
import { slice, type Range } from '../text/range';
import { contextFor, type Said } from './reader-context';
import { proseSentences, roughTokens } from './prose';

const WINDOW_TOKENS = 200;
const MOST_WINDOWS = 4;

export interface Window {
  passage: Passage;
  /** Where each stretch of the passage's text stands in the message. */
  pieces: (Range & { offset: number })[];
}

// The reader takes a new paragraph for pasted text, which is wrong in a short message that presents none.
const PRESENTS_TEXT =
  /[:：]\s*\n|\b(?:this|these|below|above|following|here['’]?s|wrote|sent|says?|mean|reply|respond|translate|proofread|rewrite|summar\w+|dear|s?he|they)\b|这[段封条篇句个是]|[下上]面|以[下上]|翻译|润色|回复|怎么回|发来|[他她]/i;

const joinsParagraphs = (text: string): boolean => roughTokens(text) < WINDOW_TOKENS / 2 && !PRESENTS_TEXT.test(text);

function windowOf(text: string, sentences: Range[], context: string): Window {
  const lineBreak = joinsParagraphs(text) ? ' ' : '\n';
  const window: Window = { passage: { context, text: '' }, pieces: [] };
  for (const sentence of sentences) {
    const gap = text.slice(window.pieces.at(-1)?.end ?? sentence.start, sentence.start);
    window.passage.text += gap.trim() || gap.includes('\n') ? lineBreak : gap.slice(0, 1);
    window.pieces.push({ ...sentence, offset: window.passage.text.length });
    window.passage.text += slice(text, sentence);
  }
  return window;
}

export function windowsOf(text: string, before: Said[]): Window[] {
  const groups: Range[][] = [];
  let room = 0;
  for (const sentence of proseSentences(text)) {
    const size = roughTokens(slice(text, sentence));
    if (size > room) {
      groups.push([]);
      room = WINDOW_TOKENS;
    }
    groups.at(-1)!.push(sentence);
    room -= size;
  }
  const context = contextFor(text, before);
  // People speak for themselves before and after what they paste, and the opening says what the rest is.
  const read = groups.length > MOST_WINDOWS ? [groups[0]!, groups.at(-1)!] : groups;
  return read.map((group, i) => {
    const { start, end } = groups[0]![0]!;
    return windowOf(text, i === 0 ? group : [{ start, end: Math.min(end, start + 160) }, ...group], context);
  });
}
