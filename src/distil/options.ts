import { sentencesOf, shorten } from '../text/sentences';

const LIST_ITEM =
  /^[ #*]{0,6}(?:(?:option|approach|方案|选项) ?[\dA-E一二三四五][.:：)、\s]|[\dA-E一二三四五][.)、）]|[-•*] )\s*(.+)$/gim;
const INLINE_ITEM =
  /(?:^|[\s，；。：:;])\(?(?:(?:option |方案)[\dA-E一二三][:：,，]?|[1-5A-E][.)、）](?!\d)|[一二三]是)\s*(.+?)(?=[\s，；。;,]+(?:or |and )?\(?(?:option |方案|[2-5B-E][.)、）](?!\d)|[二三四]是)|$)/gim;
const MOST_CHARACTERS = 20_000;
const PLAN_HEADING = /^[ #*]{0,6}(?:option|approach|方案|选项|\d)/i;

/** An option without the explanation after it. */
function nameOf(item: string): string {
  const name = /^\*\*(.+?)\*\*/.exec(item)?.[1] ?? sentencesOf(item.replaceAll('**', ''))[0] ?? '';
  return shorten(name.split(/: | [-–—] |[：，；]|——|, which/)[0]!.replace(/[.。:：;,\s]+$/, ''), 120);
}

/** The names of the options that a reply lists, in order. */
export function optionsIn(whole: string): string[] {
  const reply = whole.slice(0, MOST_CHARACTERS);
  const items = [...reply.matchAll(LIST_ITEM)];
  // Bullets under numbered options are their details, not further options.
  const numbered = items.filter(([line]) => PLAN_HEADING.test(line));
  const listed = [numbered, items, [...reply.matchAll(INLINE_ITEM)]].find((list) => list.length > 1) ?? [];
  return listed.map((match) => nameOf(match[1]!));
}

const PLACES = [
  /\b(?:first|1st|former|(?:option|number|with|plan|#) ?(?:1|one|a(?=\W*$|,)))\b|^(?:ooh|ok|oh|yes)?\W*[1a]\b(?! \w{3})|第[一1]|前者|前一|(?:方案|选项?) ?[一1A](?![个下])/i,
  /\b(?:second|2nd|(?:option|number|with|plan|#) ?(?:2|two|b))\b|^(?:ooh|ok|oh|yes)?\W*[2b]\b|第[二2]|(?:方案|选项?) ?[二2B]/i,
  /\b(?:third|3rd|(?:option|number|with|plan|#) ?(?:3|three|c))\b|^(?:ooh|ok|oh|yes)?\W*[3c]\b|第[三3]|(?:方案|选项?) ?[三3C]/i,
  /\b(?:fourth|4th|(?:option|number|with|plan|#) ?(?:4|four|d))\b|第[四4]|(?:方案|选项?) ?[四4D]/i,
];
const LAST = /\b(?:last|latter)\b|后者|最后|后一/i;

export const namesAnOption = (words: string): boolean => [...PLACES, LAST].some((place) => place.test(words));

/** The option that words such as "the second" point at. */
export function optionChosen(words: string, options: string[]): string | undefined {
  const positions = [...PLACES, LAST].map((place) => words.search(place));
  const place = positions.indexOf(Math.min(...positions.filter((position) => position >= 0)));
  return place === PLACES.length ? options.at(-1) : options[place];
}
