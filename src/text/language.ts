import { bothEnds } from './ends';

export type Language = 'en' | 'zh';

const HAN = /\p{Script=Han}/gu;
const LATIN_WORD = /[a-z]+/gi;

export const hasHan = (text: string): boolean => text.search(HAN) >= 0;

/** A Chinese character counts as a word, so that Chinese about English code is still Chinese. */
export function languageOf(text: string): Language {
  const sample = bothEnds(text, 1000);
  const han = sample.match(HAN)?.length ?? 0;
  return han > 0 && han * 2 >= (sample.match(LATIN_WORD)?.length ?? 0) ? 'zh' : 'en';
}
