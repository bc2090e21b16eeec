// The options that a reply lists, and which of them the user's next message picks.
import { uniq } from 'es-toolkit';
import { sentencesOf, shorten } from '../text/sentences';

const LIST_ITEM =
  /^[ #*]{0,6}(?:(?:option|approach|方案|选项) ?[\dA-E一二三四五][.:：)、\s]|[\dA-E一二三四五][.)、）]|[-•*] ).+$/gim;
const INLINE_ITEM =
  /(?<=^|[\s，；。：:;])\(?(?:(?:option |方案)[\dA-E一二三][:：,，]?|[1-5A-E][.)、）](?!\d)|[一二三]是).{1,300}?(?=[\s，；。;,]{1,4}(?:or |and )?\(?(?:option |方案|[2-5B-E][.)、）](?!\d)|[二三四]是)|$)/gim;
const LABEL = /^\(?(?:(?:option|approach|方案|选项) ?\S|\S)[.:：)、）是,，]? ?/i;
const MOST_CHARACTERS = 20_000;

/** Each option as the reply words it, with its number or letter. */
export function optionsIn(whole: string): string[] {
  const reply = whole.slice(0, MOST_CHARACTERS).replaceAll('**', '');
  const items = (reply.match(LIST_ITEM) ?? []).map((item) => item.replace(/^[ #]+/, ''));
  // Bullets under numbered options are their details, not further options.
  const numbered = items.filter((item) => !'-•*'.includes(item[0]!));
  return [numbered, items, reply.match(INLINE_ITEM) ?? []].find((list) => list.length > 1) ?? [];
}

/** An option without its label and without the explanation after it. */
export function optionName(option: string): string {
  const [sentence = ''] = sentencesOf(option.replace(LABEL, ''));
  return shorten(sentence.split(/: | [-–—] |[：，；]|——|, which/)[0]!, 120).replace(/[.。:：;,]$/, '');
}

/** The ways to name each place in a list. The first entry is the last place. */
const PLACE_NAMES = [
  'last latter 后者 最后',
  '1 a first 1st former 前者 第一 方案一',
  '2 b second 2nd 第二 方案二',
  '3 c third 3rd 第三 方案三',
  '4 d fourth 4th 第四 方案四',
  '5 e fifth 5th 第五 方案五',
].map((names) => names.split(' '));
// "A" counts only where it cannot be the article, and a digit only where it is no amount.
const PLACE =
  /\b(?:last(?= one| option|\W{0,3}$)|latter|former|first|second|third|fourth|fifth|[1-5](?:st|nd|rd|th))\b|(?<![\w'’.:£$€-])(?:[b-e]|[1-5](?![年月日号岁天点次块])|a(?! \w{3})|a(?= then| please))(?![\w'’%]|[.:]\d)|[前后]者|最后|(?:第|方案)[一二三四五]/gi;

/** The places that these words may name, from 0; -1 is the last. */
const placesIn = (words: string): number[] =>
  uniq(
    (words.match(PLACE) ?? []).map((name) => PLACE_NAMES.findIndex((names) => names.includes(name.toLowerCase())) - 1),
  );

export const namesAnOption = (words: string): boolean => placesIn(words).length > 0;

/** The options that words such as "the second" or "b" may point at. */
export const optionsNamed = (words: string, options: string[]): string[] =>
  uniq(placesIn(words).flatMap((place) => options.at(place) ?? []));
