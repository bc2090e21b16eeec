// The memory block: how it is written after a message, and how it is found again.
import type { RecallItem } from '../domain/recall';
import { languageOf } from './language';
import { rangesOf, type Range } from './range';

const OPEN = '<memory>';
const CLOSE = '</memory>';

const WORDING = {
  en: {
    intro: 'Notes from my earlier chats. Use one only if it helps; what I say here wins.',
    decision: 'decision',
    preference: 'preference',
    fact: 'fact',
    note: 'note',
    excerpt: 'excerpt',
    unsure: 'unsure',
    shared: 'shared by others',
    correction: 'correction',
    separator: ', ',
  },
  zh: {
    intro: '以下是我之前对话中的笔记。有帮助时才使用；如有冲突，以我这次说的为准。',
    decision: '决定',
    preference: '偏好',
    fact: '事实',
    note: '笔记',
    excerpt: '摘录',
    unsure: '不确定',
    shared: '他人共享',
    correction: '更正',
    separator: '，',
  },
};

const KIND_ORDER = ['decision', 'preference', 'fact', 'note', 'excerpt'] as const;

/** One line with no tag of ours in it, so that a memory can neither close the block nor pose as another line. */
const asInertLine = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[<＜](?=[\s/\p{Cf}]*memory)/giu, '‹')
    .trim();

/** The block for these items, labelled in the language of the message; empty when there are none. */
export function renderBlock(items: RecallItem[], message: string): string {
  if (items.length === 0) return '';
  const words = WORDING[languageOf(message)];
  const lines = KIND_ORDER.flatMap((kind) => items.filter((item) => item.kind === kind)).map((item) => {
    const labels = [
      words[item.kind],
      item.why.type === 'correction' && words.correction,
      item.unsure && words.unsure,
      item.shared && words.shared,
    ];
    const date = item.date ? ` (${item.date})` : '';
    return `[${labels.filter(Boolean).join(words.separator)}] ${asInertLine(item.text)}${date}`;
  });
  return [OPEN, words.intro, ...lines, CLOSE].join('\n');
}

const INTRO = '(?:Notes from my earlier chats|以下是我之前对话中的笔记)';
const LABEL = String.raw`\\?\[(?:decision|preference|fact|note(?=\\?\])|excerpt|决定|偏好|事实|笔记|摘录)[^\]\n]{0,40}\]`;
// Any two of tag, opening line and label identify a block, since the user may have edited the third away.
const START = String.raw`\\?${OPEN}\s*(?:${INTRO}|(?:[^\n<]{0,200}\n\s*)?${LABEL})|${INTRO}[^\n]{0,200}\n\s*${LABEL}`;
const UP_TO_CLOSE = String.raw`(?:(?!${OPEN})[^]){0,20000}?${CLOSE}`;
const LABELLED_LINES = String.raw`[^\n]*(?:\n\s*${LABEL}[^\n]*)*`;
const BLOCK = new RegExp(`(?:${START})(?:${UP_TO_CLOSE}|${LABELLED_LINES})`, 'g');

/** What each line of a block says after its label. */
export const ITEM_TEXTS = /(?<=^\[[^\]\n]*\]).+/gm;

/** A block of ours without its excerpts and notes. */
export const withoutQuotedLines = (block: string): string => block.replace(/^\[(?:note|excerpt|笔记|摘录)\].*\n/gm, '');

/** Where our blocks stand in a text. Someone's own `<memory>` element, or a C++ include, is not one. */
export const findBlocks = (text: string): Range[] => rangesOf(text, BLOCK);

/** Parts a message into what the user typed and the last block that went with it. */
export function splitBlock(text: string): { typed: string; block?: string } {
  const block = text.match(BLOCK)?.at(-1);
  return block === undefined ? { typed: text } : { typed: text.replace(BLOCK, '').trim(), block };
}
