// Prepares a message for the reader: only its prose, in a limited number of windows.
import type { Passage } from '../domain/model';
import { slice, type Range } from '../text/range';
import { roughTokens } from '../text/tokens';
import { readerContextOf, type ContextTurn } from './reader-context';
import { proseSentences } from './prose';

const WINDOW_TOKENS = 200;
const MAX_WINDOWS = 4;

export interface ReaderWindow {
  passage: Passage;
  /** Each sentence's range in the message, and its offset in the passage. */
  pieces: (Range & { offset: number })[];
}

// The reader treats a new paragraph as pasted text. So a short message's paragraphs are joined, unless it introduces a text.
const INTRODUCES_TEXT =
  /[:：]\s*\n|\b(?:this|these|below|above|following|here['’]?s|wrote|sent|says?|mean|reply|respond|translate|proofread|rewrite|summar\w+|dear|s?he|they)\b|这[段封条篇句个是]|[下上]面|以[下上]|翻译|润色|回复|怎么回|发来|[他她]/i;

const joinsParagraphs = (text: string): boolean => roughTokens(text) < WINDOW_TOKENS / 2 && !INTRODUCES_TEXT.test(text);

function windowOf(text: string, sentences: Range[], context: string): ReaderWindow {
  const lineBreak = joinsParagraphs(text) ? ' ' : '\n';
  const window: ReaderWindow = { passage: { context, text: '' }, pieces: [] };
  for (const sentence of sentences) {
    const gap = text.slice(window.pieces.at(-1)?.end ?? sentence.start, sentence.start);
    window.passage.text += gap.trim() || gap.includes('\n') ? lineBreak : gap.slice(0, 1);
    window.pieces.push({ ...sentence, offset: window.passage.text.length });
    window.passage.text += slice(text, sentence);
  }
  return window;
}

export function windowsOf(text: string, before: ContextTurn[]): ReaderWindow[] {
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
  const context = readerContextOf(text, before);
  // The user's own words are before and after a paste. Each window repeats the opening, which says what the paste is.
  const read = groups.length > MAX_WINDOWS ? [groups[0]!, groups.at(-1)!] : groups;
  return read.map((group, i) => {
    const { start, end } = groups[0]![0]!;
    return windowOf(text, i === 0 ? group : [{ start, end: Math.min(end, start + 160) }, ...group], context);
  });
}
