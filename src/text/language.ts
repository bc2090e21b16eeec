export type Language = 'en' | 'zh';

const HAN = /\p{Script=Han}/gu;
const LATIN_WORD = /[a-z]+/gi;

export const hasHan = (text: string): boolean => text.search(HAN) >= 0;

/** A Chinese character counts as a word, so that Chinese about English code is still Chinese. */
export function languageOf(text: string): Language {
  const sample = text.length > 2000 ? text.slice(0, 1000) + text.slice(-1000) : text;
  const han = sample.match(HAN)?.length ?? 0;
  return han > 0 && han * 2 >= (sample.match(LATIN_WORD)?.length ?? 0) ? 'zh' : 'en';
}
