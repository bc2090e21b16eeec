// The options that a reply lists, and which of them the user's next message picks.
import { uniq } from 'es-toolkit';
import { sentencesOf, shorten } from '../text/sentences';

const LIST_ITEM =
  /^[ #*]{0,6}((?:option|approach|方案|选项) ?[\dA-E一二三四五][.:：)、\s]|[\dA-E一二三四五][.)、）]|[-•*] )(.+)$/gim;
/** An option inside a line, as in "Ideas: A) Fern, B) Moss". */
const INLINE_ITEM =
  /(?<=^|[\s，；。：:;])(\(?[1-5A-E][.)、）])(?!\d)(.{1,300}?)(?=[\s，；。;,]{1,4}\(?[2-5B-E][.)、）](?!\d)|$)/gim;
const MAX_CHARACTERS = 20_000;

export interface Option {
  /** The line as the reply has it, with its number, letter or bullet. */
  line: string;
  /** The line without its label and without the explanation at its end. */
  name: string;
}

function nameIn(body: string): string {
  const [sentence = ''] = sentencesOf(body);
  return shorten(sentence.split(/: | [-–—] |[：，；]|——/)[0]!, 120).replace(/[.。:：;,]$/, '');
}

export function optionsIn(reply: string): Option[] {
  const text = reply.slice(0, MAX_CHARACTERS).replaceAll('**', '');
  const items = [...text.matchAll(LIST_ITEM)];
  // Bullets under numbered options are details of those options.
  const numbered = items.filter(([, label]) => !'-•*'.includes(label![0]!));
  const list = [numbered, items, [...text.matchAll(INLINE_ITEM)]].find(({ length }) => length > 1) ?? [];
  return list.map(([, label, body]) => ({ line: label! + body!, name: nameIn(body!) }));
}

/**
 * A position in a list. The groups are: the last, the first to the fifth as words, and a digit, letter or numeral.
 * "A" counts only where it cannot be the article, and a digit only where it is not an amount.
 */
const POSITION =
  /(\b(?:last(?= one| option|\W{0,3}$)|latter)\b|后者|最后)|(\b(?:first|former)\b|前者)|\b(?:(second)|(third)|(fourth)|(fifth))\b|(\b[1-5](?=(?:st|nd|rd|th)\b)|(?<![\w'’.:£$€-])(?:[b-e]|[1-5](?![年月日号岁天点次块])|a(?! \w{3})|a(?= then| please))(?![\w'’%]|[.:]\d)|(?<=第|方案)[一二三四五])/gi;
const LABELS = '12345abcde一二三四五';

/** The positions that the words may name, counted from 0. The last position is -1. */
const positionsIn = (words: string): number[] =>
  Array.from(words.matchAll(POSITION), ([, ...groups]) => {
    const label = groups.at(-1);
    return label ? LABELS.indexOf(label.toLowerCase()) % 5 : groups.findIndex(Boolean) - 1;
  });

export const namesAnOption = (words: string): boolean => positionsIn(words).length > 0;

/** The options that words such as "the second" or "b" may refer to. */
export const optionsNamed = (words: string, options: Option[]): Option[] =>
  uniq(positionsIn(words).flatMap((position) => options.at(position) ?? []));
