// Finds a word or phrase in a text. It matches whole words, without stemming, and ignores case and accents.
import { memoize, uniq } from 'es-toolkit';
import type { Range } from './range';

export type PhraseFinder = (text: string) => Range[];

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

/** Whether a search that does not ignore accents could miss a Latin word in this text. */
export const hasAccents = (text: string): boolean =>
  /[\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u036f\u1e00-\u1eff]/.test(text);

/** A text's normalised words as one `key`. `starts` and `ends` map word boundaries in the key to offsets in the text. */
function keyed(text: string): { key: string; starts: Map<number, number>; ends: Map<number, number> } {
  const [starts, ends] = [new Map<number, number>(), new Map<number, number>()];
  const [normaliseWord, normaliseGap] = [
    memoize(normalise),
    memoize((gap: string) => normalise(gap).replace(SPACING, '') || ' '),
  ];
  let [key, end] = ['', 0];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (end > 0) key += normaliseGap(text.slice(end, index));
    starts.set(key.length, index);
    key += normaliseWord(word);
    ends.set(key.length, (end = index + word.length));
  }
  return { key, starts, ends };
}

/** A key that is equal for all equivalent spellings of a phrase. Empty if it has no letter or digit. */
export const phraseKeyOf = (phrase: string): string => keyed(phrase).key;

/** Finds phrases by the lengths of their keys and a test for a key. Ranges are in order, and may overlap. */
export function createKeyFinder(lengths: number[], isKey: (key: string) => boolean): PhraseFinder {
  const widths = uniq(lengths).filter(Boolean);
  return (text) => {
    if (widths.length === 0) return [];
    const { key, starts, ends } = keyed(text);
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

export function finderOf(phrases: string[]): PhraseFinder {
  const keys = new Set(phrases.map(phraseKeyOf));
  const find = createKeyFinder(
    [...keys].map(({ length }) => length),
    (key) => keys.has(key),
  );
  // Most texts have none of the phrases, and this check is much quicker than splitting a text into words.
  const firstWords = uniq(phrases.flatMap((phrase) => phrase.match(WORD)?.[0] ?? []).map(normalise));
  return (text) => {
    const whole = normalise(text);
    return firstWords.some((word) => whole.includes(word)) ? find(text) : [];
  };
}
