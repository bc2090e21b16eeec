// The memory block: how it is written after a message, and how it is found again.
import type { TextWithContext } from '../domain/claim';
import type { RecallItem } from '../domain/recall';
import { languageOf, type Language } from './language';
import { rangesOf, type Range } from './range';

const OPEN = '<memory>';
const CLOSE = '</memory>';

const WORDING = {
  en: {
    intro:
      'Notes from my earlier chats, oldest first. Use one only if it helps. A later note overrules an earlier one, and what I say here overrules both.',
    decision: 'decision',
    preference: 'preference',
    fact: 'fact',
    note: 'note',
    excerpt: 'excerpt',
    mention: 'said in passing',
    unsure: 'may have changed',
    shared: 'shared by others',
    correction: 'correction',
    separator: ', ',
    about: (words: string): string => `On “${words}”: `,
    exchange: (yours: string, mine: string): string => `you said “${yours}”, I said “${mine}”`,
    period: (dates: string): string => ` (meaning ${dates})`,
  },
  zh: {
    intro:
      '以下是我之前对话中的笔记，按时间先后排列。有帮助时才使用；后面的笔记优先于前面的，我这次说的又优先于所有笔记。',
    decision: '决定',
    preference: '偏好',
    fact: '事实',
    note: '笔记',
    excerpt: '摘录',
    mention: '顺口提到',
    unsure: '可能已有变化',
    shared: '他人共享',
    correction: '更正',
    separator: '，',
    about: (words: string): string => `关于“${words}”：`,
    exchange: (yours: string, mine: string): string => `你说“${yours}”，我说“${mine}”`,
    period: (dates: string): string => `（指 ${dates}）`,
  },
};

/** Makes a text one line without our tags, so that a memory cannot close the block or look like another line. */
const asSafeLine = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[<＜](?=[\s/\p{Cf}]*memory)/giu, '‹')
    .trim();

/** Replaces curly quotes, so that the assistant's words cannot end their quotation and look like the user's. */
const insideQuotes = (text = ''): string => text.replace(/[“”]/g, '"');

/** A claim and its context as one text that shows who said what. */
export function quotationOf({ text, context: { about, assistant } = {} }: TextWithContext, language: Language): string {
  const words = WORDING[language];
  const said = assistant ? words.exchange(insideQuotes(assistant), insideQuotes(text)) : text;
  return about ? words.about(insideQuotes(about)) + said : said;
}

function lineOf(item: RecallItem, language: Language): string {
  const words = WORDING[language];
  const labels = [
    item.mention ? words.mention : words[item.kind],
    item.why.type === 'correction' && words.correction,
    item.unsure && words.unsure,
    item.shared && words.shared,
    item.date,
  ];
  const period = item.period && !item.text.includes(item.period) ? words.period(item.period) : '';
  return `[${labels.filter(Boolean).join(words.separator)}] ${asSafeLine(quotationOf(item, language) + period)}`;
}

/** Items without a date come first, then the others from oldest to newest. */
const inBlockOrder = (items: RecallItem[]): RecallItem[] =>
  items.toSorted((a, b) => (a.date ?? '').localeCompare(b.date ?? '') || (a.at ?? 0) - (b.at ?? 0));

/** The block for these items, labelled in the language of the message; empty when there are none. */
export function renderBlock(items: RecallItem[], message: string): string {
  if (items.length === 0) return '';
  const language = languageOf(message);
  return [OPEN, WORDING[language].intro, ...inBlockOrder(items).map((item) => lineOf(item, language)), CLOSE].join(
    '\n',
  );
}

const INTRO = '(?:Notes from my earlier chats|以下是我之前对话中的笔记)';
const LABEL = String.raw`\\?\[(?:decision|preference|fact|note(?=\\?\])|excerpt|said in passing|决定|偏好|事实|笔记|摘录|顺口提到)[^\]\n]{0,80}\]`;
// Any two of tag, opening line and label identify a block, since the user may have edited the third away.
const START = String.raw`\\?${OPEN}\s*(?:${INTRO}|(?:[^\n<]{0,200}\n\s*)?${LABEL})|${INTRO}[^\n]{0,200}\n\s*${LABEL}`;
const UP_TO_CLOSE = String.raw`(?:(?!${OPEN})[^]){0,20000}?${CLOSE}`;
const LABELLED_LINES = String.raw`[^\n]*(?:\n\s*${LABEL}[^\n]*)*`;
const BLOCK = new RegExp(`(?:${START})(?:${UP_TO_CLOSE}|${LABELLED_LINES})`, 'g');

/** Matches the text after the label in each line of a block. */
export const ITEM_TEXTS = /(?<=^\[[^\]\n]*\]).+/gm;

/** A block without its excerpts and chat notes. */
export const withoutQuotedLines = (block: string): string =>
  block.replace(/^\[(?:note|excerpt|笔记|摘录)[^\]\n]*\].*\n/gm, '');

/** The ranges of our blocks in a text. Other uses of `<memory>`, such as a C++ include, do not match. */
export const findBlocks = (text: string): Range[] => rangesOf(text, BLOCK);

/** Splits a message into what the user typed and the last block in it. */
export function splitBlock(text: string): { typed: string; block?: string } {
  const block = text.match(BLOCK)?.at(-1);
  return block === undefined ? { typed: text } : { typed: text.replace(BLOCK, '').trim(), block };
}
