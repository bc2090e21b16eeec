import { rangesOf, slice, type Range } from '../text/range';
import { hasHan } from '../text/language';
import { namesTheUser } from './word-checks';

/** Five words or more in quotation marks. Shorter quotations are usually names or terms. */
const LONG_QUOTATION = /"(?:[^"\s]+\s+){4}[^"]{1,3000}"|“(?:[^“”\s]+\s+){4}[^”]{1,3000}”/g;
const QUOTATION = /["“「][^"“”「」]{0,3000}["”」]/g;
/** What follows a request to work on a text, up to the end of its paragraph. */
const TEXT_TO_WORK_ON =
  /(?<=(?:\b(?:translate|proofread|rewrite|rephrase|paraphrase|summari[sz]e)\b|翻译|译成|润色|校对|改写)[^\n.?!。？！]{0,40}[:：]\s{0,3})\S(?:[^\n]|\n(?!\n))*/gi;
/** A letter, from its greeting to its closing line. */
const LETTER =
  /^(?:Dear [^\n]{1,40}|尊敬的[^\n]{1,20})$[^]{0,5000}?(?:^(?:Yours|Sincerely|(?:Kind|Best|Warm) regards|Regards|Best|Thanks|此致)[^\n]{0,20}$|(?![^]))/gm;

/** Chinese has no spaces to count words by, so a quotation counts as speech when it opens in the first person. */
function isChineseSpeech(quotation: string): boolean {
  const opening = quotation.slice(0, 12);
  return quotation.length >= 9 && hasHan(opening) && namesTheUser(opening);
}

/** The prose in a message that the user quotes or pastes. The reader sees it, but nothing is learned from it. */
export const thirdPartyRanges = (text: string): Range[] => [
  ...[LONG_QUOTATION, TEXT_TO_WORK_ON, LETTER].flatMap((pattern) => rangesOf(text, pattern)),
  ...rangesOf(text, QUOTATION).filter((range) => isChineseSpeech(slice(text, range))),
];
