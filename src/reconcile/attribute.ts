// Things of which a person has one at a time, so that a new value replaces the old.
import { termsOf } from '../text/terms';

const I = String.raw`^(?:(?:I|[Ww]e)(?:'ve|'m|'re| have| am| are| just| now| recently| finally)* )?`;
const WO = '^(?:我们?家?)?(?:现在|已经|目前|一直|刚|[上这]个?[月周]|去年|今年)*';
const ONE_OF = 'phone|laptop|computer|editor|car|manager|boss|name|favou?rite \\w+';

/** The words that follow each pattern are the value. */
const ATTRIBUTES: [string, RegExp][] = [
  [
    'home',
    new RegExp(
      `${I}(?:(?:live|living|based) in|(?:moved|relocated) to) (?=[A-Z])|${WO}(?:住在?|搬到|定居在?)(?![了的院宿])`,
      'u',
    ),
  ],
  ['employer', new RegExp(`${I}(?:work (?:at|for)|start(?:ed)? (?:a |my )?new job at) `, 'i')],
  ['car', new RegExp(`${I}drive an? |${WO}(?:开的是|把?车换成)`, 'i')],
  [
    '',
    new RegExp(
      `^my (?:new )?(${ONE_OF}) is (?:an? )?(?!not|very|too|so |really)|^我?的?(电脑|手机|车|领导|直属上司)(?:是|换成)`,
      'i',
    ),
  ],
  [
    'reply language',
    /^(?:以后|请)(?:还是)?都?用(?=[中英日]文回)|^(?:always )?(?:answer|reply|respond)(?: to me)? in (?=english|chinese)/i,
  ],
];

export interface Attribute {
  name: string;
  value: string[];
}

export function attributeOf(text: string): Attribute | undefined {
  for (const [name, pattern] of ATTRIBUTES) {
    const found = pattern.exec(text.replace(/^Moved/, 'moved'));
    if (!found) continue;
    const [value] = text.slice(found[0].length).split(/[,，(（了]|文回| (?:now|as|with|and|last|in)\b/);
    return { name: name || (found[1] ?? found[2]!).toLowerCase(), value: termsOf(value!) };
  }
  return undefined;
}
