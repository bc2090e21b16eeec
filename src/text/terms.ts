import { stemmer } from 'stemmer';

const STOP_WORDS = new Set(
  `a about after all also am an and any are as at be because been before being but by can cant could did do does doing
  dont for from get got had has have he her here him his how i id if ill im in into is it its ive just me more my no not
  of on one or our out she should so some than that the their them then there these they this those to too up us very
  was we were what whats when where which who why will with would you your`.split(/\s+/),
);
const STOP_CHARACTERS = new Set('我你他她它们的了是在有和与就都也还吗呢吧啊这那个一不么什怎给把被很要会能想帮请');

const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー`;
const WORD = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}])+`;
const PIECE = new RegExp(String.raw`([${UNSPACED}]+)|${WORD}(?:[-_.]${WORD})*[+#]{0,2}`, 'gu');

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

function addSpaced(piece: string, terms: string[]): void {
  const parts = piece.split(/[-_.]|(?<=[a-z]{2})(?=[A-Z][a-z])/);
  if (parts.length > 1) terms.push(piece.toLowerCase());
  for (const part of parts) {
    const word = part.toLowerCase();
    if (!STOP_WORDS.has(word)) terms.push(word.length > 40 ? word : stemmer(word));
  }
}

/** What keyword search matches on: English stems, whole identifiers and their parts, Chinese characters and pairs. */
export function termsOf(text: string): string[] {
  const terms: string[] = [];
  const plain = text.normalize('NFKC').replace(/['’](?=t\b|m\b)|['’](?:s|re|ve|ll|d)\b/gi, '');
  for (const [piece, unspaced] of plain.matchAll(PIECE)) (unspaced ? addUnspaced : addSpaced)(piece, terms);
  return terms;
}

/** Codes such as `HW-4412`, `kestrel-02`, `ERR_TIMEOUT` and `E1102`, which mean one thing only. */
export function identifiersOf(text: string): string[] {
  const pieces = text.match(/[A-Za-z][\w.-]{1,60}\w|#\d{3,}/g) ?? [];
  return pieces.filter((piece) => /\d\d|_|[a-z]-\d/i.test(piece)).map((piece) => piece.toLowerCase());
}

/** Capitalised words that do not merely open a sentence, and Latin words inside Chinese. */
export function namesOf(text: string): string[] {
  const names = text.match(/(?<=[^.!?\s]\s*)\b[A-Z][A-Za-z]{2,}|(?<=\p{Script=Han} ?)[a-z]{3,}/gu) ?? [];
  return names.map((name) => name.toLowerCase()).filter((name) => !STOP_WORDS.has(name));
}
