// Where a word or phrase occurs: as it was typed and in whole words, whatever the case and the accents.
import { memoize, uniq } from 'es-toolkit';
import type { Range } from './range';

export type Finder = (text: string) => Range[];

/** Scripts that do not mark the end of a word with a space. Each of their characters counts as a word. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー`;
const WORD = new RegExp(
  String.raw`[${UNSPACED}]|(?:[a-zA-Z0-9█]|(?![\0-\x7f${UNSPACED}])[\p{L}\p{N}\p{M}])+(?:(?:\+\+|#)(?![\p{L}\p{N}]))?`,
  'gu',
);
/** Between two words, these are the same as one space. Other punctuation is part of a phrase. */
const SPACING = /[\s\p{Pd}\p{Cf}_*`~\\]+/gu;
const ACCENTS = /[\u0300-\u036f]/g;
/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ', '’': "'" };
const NOT_PLAIN = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g');

const normalise = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(NOT_PLAIN, (letter) => PLAIN[letter]!);

/** Whether a search that does not fold accents could miss a Latin word in this text. */
export const hasAccents = (text: string): boolean =>
  /[\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u036f\u1e00-\u1eff]/.test(text);

/** The folded words of a text, and for each place where one starts or ends in it, the same place in the text. */
function folded(text: string): { key: string; starts: Map<number, number>; ends: Map<number, number> } {
  const [starts, ends] = [new Map<number, number>(), new Map<number, number>()];
  const [foldWord, foldGap] = [
    memoize(normalise),
    memoize((gap: string) => normalise(gap).replace(SPACING, '') || ' '),
  ];
  let [key, end] = ['', 0];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (end > 0) key += foldGap(text.slice(end, index));
    starts.set(key.length, index);
    key += foldWord(word);
    ends.set(key.length, (end = index + word.length));
  }
  return { key, starts, ends };
}

/** The same for all spellings of a phrase that count as one. Empty if it has no letter or digit. */
export const phraseKeyOf = (phrase: string): string => folded(phrase).key;

/** Finds phrases of which only the lengths of their keys and a test are known. Ranges are in order, and may overlap. */
export function createFinder(lengths: number[], isKey: (key: string) => boolean): Finder {
  const widths = uniq(lengths).filter(Boolean);
  return (text) => {
    if (widths.length === 0) return [];
    const { key, starts, ends } = folded(text);
    const found: Range[] = [];
    for (const [from, start] of starts) {
      for (const width of widths) {
        const end = ends.get(from + width);
        if (end !== undefined && isKey(key.slice(from, from + width))) found.push({ start, end });
      }
    }
    return found;
  };
}

export function finderOf(phrases: string[]): Finder {
  const keys = new Set(phrases.map(phraseKeyOf));
  const find = createFinder(
    [...keys].map(({ length }) => length),
    (key) => keys.has(key),
  );
  // Most texts have none of them, and telling that is many times quicker than cutting a text into words.
  const firstWords = uniq(phrases.flatMap((phrase) => phrase.match(WORD)?.[0] ?? []).map(normalise));
  return (text) => {
    const whole = normalise(text);
    return firstWords.some((word) => whole.includes(word)) ? find(text) : [];
  };
}
