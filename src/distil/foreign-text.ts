import { rangesOf, type Range } from '../text/range';

const FOREIGN = [
  // A quotation of a clause or more. Shorter ones are names and terms.
  /"(?:[^"\s]+\s+){4}[^"]{1,3000}"|“(?:[^“”\s]+\s+){4}[^”]{1,3000}”|["“「](?=[^"”」]{0,10}[我俺])[^"”」]{7,3000}["”」]/g,
  // What follows a request to work on a text, up to the end of its paragraph.
  /(?<=(?:\b(?:translate|proofread|rewrite|rephrase|paraphrase|summari[sz]e)\b|翻译|译成|润色|校对|改写)[^\n.?!。？！]{0,40}[:：]\s{0,3})\S(?:[^\n]|\n(?!\n))*/gi,
  // A letter, from its greeting to its farewell.
  /^(?:Dear [^\n]{1,40}|尊敬的[^\n]{1,20})$[^]{0,5000}?(?:^(?:Yours|Sincerely|(?:Kind|Best|Warm) regards|Regards|Best|Thanks|此致)[^\n]{0,20}$|(?![^]))/gm,
];

/** Prose in a message that is plainly not the user speaking. The reader sees it, but nothing is learned from it. */
export const foreignRanges = (text: string): Range[] => FOREIGN.flatMap((pattern) => rangesOf(text, pattern));
