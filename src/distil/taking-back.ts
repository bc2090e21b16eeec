// With "just kidding" or "scrap that", the user takes back the previous message.
import { KINDS, type Kind } from '../domain/claim';
import { admitsMistake } from '../text/mistakes';

const OPENING = String.raw`^[\s\p{P}]*(?:(?:actually|wait|no|ok|oh|hm+|sorry|lol|haha|哈+|等等|不对)[\s\p{P}]*){0,4}`;
const WAS_UNTRUE = new RegExp(
  `${OPENING}(?:(?:i was )?(?:just|only) (?:kidding|joking)|jk\\b|that (?:was|is)n['’]?t true|(?:我|刚才)?开玩笑的|骗你的|逗你的)`,
  'iu',
);
const CHANGED_MIND = new RegExp(
  `${OPENING}(?:scra(?:p|tch) that|i take (?:that|it) back|(?:i['’]?ve |i )?changed my mind|on second thought|我?改主意了|我?反悔了|刚才.{0,6}不算)`,
  'iu',
);

/** The kinds of claim that a message takes back from the previous one. "Scrap that" only undoes decisions. */
export function kindsTakenBack(text: string): readonly Kind[] {
  const opening = text.slice(0, 120);
  if (WAS_UNTRUE.test(opening)) return KINDS;
  return CHANGED_MIND.test(opening) ? ['decision'] : [];
}

export const mayTakeBack = (text: string): boolean => kindsTakenBack(text).length > 0 || admitsMistake(text);
