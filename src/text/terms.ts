import { memoize } from 'es-toolkit';
import { stemmer } from 'stemmer';
import { rangesOf, type Range } from './range';

const STOP_WORDS = new Set(
  `a about after all also am an and any are as at be because been before being but by can cant could did do does doing
  dont for from get got had has have he her here him his how i id if ill im in into is it its ive just me more my no not
  of on one or our out she should so some than that the their them then there these they this those to too up us very
  was we were what whats when where which who why will with would you your`.split(/\s+/),
);
const STOP_CHARACTERS = new Set('我你他她它们的了是在有和与就都也还吗呢吧啊这那个一不么什怎给把被很要会能想帮请');

const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー`;
// ASCII is tried first because it is much quicker to match than a Unicode class.
const WORD = String.raw`(?:[a-zA-Z0-9]|(?![\0-\x7f${UNSPACED}])[\p{L}\p{N}])+`;
const PIECE = new RegExp(String.raw`${WORD}(?:[-_.]${WORD})*[+#]{0,2}|[${UNSPACED}]+`, 'gu');
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');

export const isUnspaced = (piece: string): boolean => STARTS_UNSPACED.test(piece);

function addUnspaced(run: string, terms: string[]): void {
  let previous = '';
  for (const character of run) {
    const isStop = STOP_CHARACTERS.has(character);
    if (!isStop) terms.push(character);
    // Pairs find any word without a dictionary, names included.
    if (previous && !(isStop && STOP_CHARACTERS.has(previous))) terms.push(previous + character);
    previous = character;
  }
}

function spacedTerms(piece: string): string[] {
  const parts = piece.split(/[-_.]|(?<=[a-z]{2})(?=[A-Z][a-z])/);
  const words = parts.map((part) => part.toLowerCase()).filter((word) => !STOP_WORDS.has(word));
  const stems = words.map((word) => (word.length > 40 ? word : stemmer(word)));
  return parts.length > 1 ? [piece.toLowerCase(), ...stems] : stems;
}

function readTerms(text: string, termsOfSpaced: typeof spacedTerms): string[] {
  const terms: string[] = [];
  const plain = text.normalize('NFKC').replace(/['’](?=t\b|m\b)|['’](?:s|re|ve|ll|d)\b/gi, '');
  for (const piece of plain.match(PIECE) ?? []) {
    if (piece.charCodeAt(0) > 0x7f && STARTS_UNSPACED.test(piece)) addUnspaced(piece, terms);
    else for (const term of termsOfSpaced(piece)) terms.push(term);
  }
  return terms;
}

/** What keyword search matches on: English stems, whole identifiers and their parts, Chinese characters and pairs. */
export const termsOf = (text: string): string[] => readTerms(text, spacedTerms);

/** A `termsOf` with a cache, for large amounts of text. The cache holds words for as long as the function is kept. */
export function createTermReader(): typeof termsOf {
  const remembered = memoize(spacedTerms);
  return (text) => readTerms(text, remembered);
}

/** Whether a term is likely to be a word. In Chinese, that is a pair with no stop character. */
export const isWordTerm = (term: string): boolean =>
  !STARTS_UNSPACED.test(term) || (term.length > 1 && ![...term].some((one) => STOP_CHARACTERS.has(one)));

export const wordsOf = (text: string): Set<string> => new Set(termsOf(text).filter(isWordTerm));

/** The words of a text and its runs of unspaced characters. */
export const pieceRanges = (text: string): Range[] => rangesOf(text, PIECE);

/** Codes such as `HW-4412`, `kestrel-02`, `ERR_TIMEOUT` and `E1102`, which identify one thing. */
export function identifiersOf(text: string): string[] {
  const pieces = text.match(/[A-Za-z][\w.-]{1,60}\w|#\d{3,}/g) ?? [];
  return pieces.filter((piece) => /\d\d|_|[A-Za-z]-\d|^[A-Z]{2,}\d/.test(piece)).map((piece) => piece.toLowerCase());
}

/** Capitalised words that do not merely open a sentence, and Latin words inside Chinese. */
export function namesOf(text: string): string[] {
  const names = text.match(/\b(?=[A-Z])(?<=[^.!?\s]\s*)[A-Z][A-Za-z]{2,}|(?<=\p{Script=Han} ?)[a-z]{3,}/gu) ?? [];
  return names.map((name) => name.toLowerCase()).filter((name) => !STOP_WORDS.has(name));
}
