import type { DateReader } from './dates';
import { endsInColon, isAllEmphasis } from './lines';
import { isList, type MarkdownBlock } from './markdown';
import { BULLET, hasMarks } from './marks';
import { closesAnswer, opensAnswer } from './talk';

const TEXT_LANGUAGE = /^(?:|text|txt|plain(?:text)?|markdown|md)$/i;
const LOOKS_LIKE_CODE = /[{}=<>|\\$│├└]|;$|^\S+$(?<!\p{Script=Han}.*)|\s--?\w|^#/u;

/** Finds the code blocks in which an assistant put the list itself. Other code blocks are examples. */
export function fencedLists(blocks: MarkdownBlock[], readDate: DateReader): MarkdownBlock[] {
  const paragraphs = blocks.filter(({ type }) => type === 'paragraph').map(({ content }) => content);
  const hasOwnList = blocks.some((block) => isList(block) || block.type === 'table');
  const isAlone =
    !hasOwnList &&
    paragraphs.every((one) => endsInColon(one) || isAllEmphasis(one) || opensAnswer(one) || closesAnswer(one));
  const isAnswer = isAlone || (!hasOwnList && paragraphs.length <= 3 && paragraphs.some(opensAnswer));
  return blocks.filter(({ type, token, content }) => {
    if (type !== 'fence' || !TEXT_LANGUAGE.test(token.info.trim())) return false;
    const lines = content.split('\n').flatMap((line) => line.trim() || []);
    const share = (isSo: (line: string) => boolean): number => lines.filter(isSo).length / lines.length;
    if (share((line) => hasMarks(line.replace(BULLET, ''), readDate)) >= 1 / 3) return true;
    return isAnswer && share((line) => BULLET.test(line) || !LOOKS_LIKE_CODE.test(line.slice(0, 200))) > 1 / 2;
  });
}
