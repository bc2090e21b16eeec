// People do not write strict Markdown. These rules interpret their lines.
import { REDACTED } from '../../../text/secrets';
import type { DateReader } from './dates';
import { isGenericHeading } from './headings';
import { BULLET, hasMarks } from './marks';
import { closesAnswer } from './talk';

export const endsInColon = (line: string): boolean => /[:：][*_]{0,3}$/.test(line);
export const endsSentence = (line: string): boolean => /[.!?。！？][*_"”’')）]{0,3}$/.test(line);
export const isAllEmphasis = (line: string): boolean => /^(\*{1,3}|_{1,3})[^*_\s][^*_]*\1[:：]?$/.test(line);
/** Prompts are often divided by tags such as `<rules>`, each on its own line. */
export const TAG = /^<(\/?)([a-z][\w-]*)(?![\w-])[^<>]*>$/i;

/** Whether the text is too short to be a statement. A Chinese word has about two characters. */
export const isShortPhrase = (words: string): boolean =>
  words.split(' ').length + (words.match(/\p{Script=Han}/gu)?.length ?? 0) / 2 <= 3;

/** A complete statement such as "I am vegan", not an opening such as "I love" or "I am allergic to". */
export const isFirstPersonStatement = (words: string): boolean =>
  /^(?:I|we)\b\S* \S+ \S|^我(?!的).{4}/i.test(words) &&
  !UNFINISHED.test(words) &&
  !/^(?:I|we) (?:do not|don['’]t|can['’]t) \S+$/i.test(words);

const REFERS_BACK =
  /^(?:it|its|this|that|these|those|they|their|he|his|she|her|otherwise|instead|but|except|unless|then|so|if so|if not|however|e\.g|for example)\b|^(?:它|这|那|他|她|否则|但|除非|例如|比如)/i;

/** Whether the sentence depends on the one before it. */
export const refersBack = (sentence: string): boolean => REFERS_BACK.test(sentence);

const UNFINISHED =
  /(?:[,，、;；(（]|\b(?:not|never|no|don['’]t|and|or|but|the|an|to|of|for|with|unless|except|if|when|than))$/i;
export const isUnfinished = (line: string): boolean => UNFINISHED.test(line);

/** "Never" above "Use emojis" is a title, not the start of a wrapped sentence. */
export const isTitleOf = (line: string, next = ''): boolean =>
  isShortPhrase(line) && isUnfinished(line) && /\p{L}$/u.test(line) && /^\p{Lu}/u.test(next);

const MARKED_TITLE =
  /^(?:【([^【】]{1,30})】|\[(\p{L}[\p{L} '’&-]{1,30})\]|#{2,6}([^\s#].{0,80})|(?:<details[^<>]*> *)?<summary>(?:<\w+>)?([^<>]+)(?:<\/\w+>)?<\/summary>)$/u;

/** The text of a title in a non-Markdown style: `【Never】`, `[Never]`, `##Never` or a `<summary>`. */
export const markedTitle = (line: string): string | undefined =>
  line === REDACTED ? undefined : MARKED_TITLE.exec(line)?.slice(1).find(Boolean);

/** Wrapped text is at least this wide. A Chinese character is two columns wide. */
const WRAPPED_WIDTH = 60;

const widthOf = (line: string): number => line.length + (line.match(/\p{Script=Han}/gu)?.length ?? 0);

/** Whether a line continues in the next. If unsure, yes: two statements joined do less harm than half a statement. */
function continuesInNext(line: string, next: string, isProse: boolean): boolean {
  if (endsInColon(line) || BULLET.test(next)) return false;
  if (endsSentence(line)) return refersBack(next) && !closesAnswer(next);
  return UNFINISHED.test(line) || (widthOf(line) >= WRAPPED_WIDTH && (isProse || /^[\p{Ll}`(]/u.test(next)));
}

/** Joins wrapped lines. A paragraph may be wrapped prose, or may have one statement per line. */
export function unwrapLines(lines: string[], isIndented: (index: number) => boolean): string[] {
  const isProse = endsSentence(lines.at(-1)!) || endsInColon(lines.at(-1)!);
  const whole: string[][] = [];
  for (const [i, line] of lines.entries()) {
    const isUnderTitle = i === 1 && isTitleOf(lines[0]!, line);
    if (i > 0 && !isUnderTitle && (isIndented(i) || continuesInNext(lines[i - 1]!, line, isProse)))
      whole.at(-1)!.push(line);
    else whole.push([line.replace(BULLET, '')]);
  }
  return whole.map((parts) => asOneLine(parts.join('\n')));
}

/** Wrapped Chinese lines are joined without a space. */
export const asOneLine = (text: string): string =>
  text.replace(/(?<=[\p{Script=Han}，。、；])\n[ \t]*(?=\p{Script=Han})/gu, '').replace(/\\?\n[ \t]*/g, ' ');

const standsAlone = (line: string): boolean =>
  isAllEmphasis(line) || isGenericHeading(line) || Boolean(markedTitle(line)) || line === '---';

/**
 * Whether `line` ends the item before it. Markdown would treat any line right after an item as part of it, even a
 * title.
 */
function endsItem(before: string, line: string): boolean {
  if (UNFINISHED.test(before) || endsInColon(before)) return false;
  return endsInColon(line) || closesAnswer(line) || !(widthOf(before) >= WRAPPED_WIDTH || /^\p{Ll}/u.test(line));
}

/** Converts every kind of bullet to a dash, and separates titles and other lines from the item before them. */
export function asStrictMarkdown(text: string, readDate: DateReader): string {
  let inItem = '';
  const lines = text.split('\n').map((line) => {
    const words = line.trim();
    const indent = line.slice(0, line.length - line.trimStart().length).replace(/[^\t]/g, ' ');
    const isRule = /^([-*])(?: \1){2,}$/.test(words);
    const isItem = !isRule && (BULLET.test(words) || hasMarks(words, readDate));
    const isAlone = !isItem && (TAG.test(words) || (!indent && standsAlone(words)));
    const isApart = !isItem && !indent && inItem !== '' && endsItem(inItem, words);
    inItem = isItem || (inItem && !isAlone && !isApart) ? words : '';
    if (isItem) return `${indent}- ${words.replace(BULLET, '')}`;
    return isAlone ? `\n${words}\n` : (isApart ? '\n' : indent) + words;
  });
  return lines.join('\n');
}
