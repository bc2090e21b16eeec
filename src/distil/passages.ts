// What the reader is shown of a message: its prose, in a few windows however long it is, after a digest of the chat.
import type { Turn } from '../domain/chat';
import type { Passage } from '../domain/model';
import { hasHan } from '../text/language';
import { proseRanges } from '../text/machine-text';
import { slice, type Range } from '../text/range';
import { sentenceRanges, sentencesOf, shorten } from '../text/sentences';
import { optionsIn } from './options';

const WINDOW_TOKENS = 200;
const MOST_WINDOWS = 4;
/** More than the windows hold, so that a huge paste is never cut into sentences whole. */
const EDGE_CHARACTERS = 4000;
const SHORT_ANSWER_TOKENS = 50;

export type Said = Pick<Turn, 'role' | 'text'>;

export interface Window {
  passage: Passage;
  /** Where each stretch of the passage's text stands in the message. */
  pieces: (Range & { offset: number })[];
}

const roughTokens = (text: string): number => text.length / (hasHan(text) ? 1.5 : 4);

export function proseSentences(text: string): Range[] {
  const tail = Math.max(EDGE_CHARACTERS, text.length - EDGE_CHARACTERS);
  return proseRanges(text)
    .flatMap(({ start, end }) =>
      text.length <= 2 * EDGE_CHARACTERS
        ? { start, end }
        : [
            { start, end: Math.min(end, EDGE_CHARACTERS) },
            { start: Math.max(start, tail), end },
          ].filter((edge) => edge.start < edge.end),
    )
    .flatMap((range) =>
      sentenceRanges(slice(text, range)).map(({ start, end }) => ({
        start: range.start + start,
        end: range.start + end,
      })),
    );
}

function digest({ role, text }: Said): string {
  const sentences = proseSentences(text).map((range) => slice(text, range));
  const whole = sentences.join(' ').replaceAll('**', '');
  if (roughTokens(whole) <= 70) return whole;
  const options = role === 'assistant' ? optionsIn(text.slice(0, 20_000)).slice(0, 5) : [];
  const middle =
    options.length > 0 ? options.map((option, i) => `${i + 1}. ${option}`) : sentences.slice(1, -1).slice(0, 1);
  return [sentences[0]!, ...middle, ...sentences.slice(1).slice(-1)]
    .map((part) => shorten(part, hasHan(part) ? 40 : 110))
    .join(' ');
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
  // A short answer may lean on options from two exchanges ago; a longer message explains itself.
  const recent = before.slice(roughTokens(text) < SHORT_ANSWER_TOKENS ? -4 : -2).filter((turn) => turn.text);
  const context = recent.map((turn) => (turn.role === 'assistant' ? '>> ' : '') + digest(turn)).join('\n');
  // People speak for themselves before and after what they paste, and the opening says what the rest is.
  const read = groups.length > MOST_WINDOWS ? [groups[0]!, groups.at(-1)!] : groups;
  return read.map((group, i) => {
    const { start, end } = groups[0]![0]!;
    return windowOf(text, i === 0 ? group : [{ start, end: Math.min(end, start + 160) }, ...group], context);
  });
}

/** What a message asks about, to say what a bare "go with the second" was a decision on. */
export function subjectOf(message: string): string {
  const sentences = sentencesOf(digest({ role: 'user', text: message }));
  const question =
    sentences.findLast((sentence) => /[?？]$/.test(sentence) && sentence.length > 25) ?? sentences.join(' ');
  return shorten(question.replace(/[?？.。!！\s]+$/, ''), hasHan(question) ? 40 : 100);
}
