// Simple checks on the words of a text, which need no model.
import type { Kind } from '../domain/claim';

const QUESTION =
  /[?？]\s*$|[吗呢]$|^(?:what|how|why|which|where|who|should (?:i|we)|can (?:i|we)|do (?:i|we)|is (?:it|there))\b(?! I)|怎么办|怎么[做弄样写]|能不能|是不是|要不要/i;
const PRONOUN =
  /\b(?:s?he|s?hes|his|her|him|they|theyre|them|their|it|its|those|these|that one)\b|(?<!其)[他她它]|[那这][个些种]/i;

export const isQuestion = (text: string): boolean => QUESTION.test(text);

/** Whether these words refer to something said earlier. */
export const hasPronoun = (text: string): boolean => PRONOUN.test(text);

export const namesTheUser = (text: string): boolean => /\b(?:i|im|ive|my|me|we|our|us)\b|[我咱俺]|本人/i.test(text);

export const reasonIn = (text: string): string | undefined =>
  /(?:\b(?:because|since|cos|as(?= (?:it|we|i|they|the)\b))\s|因为|由于|主要是|毕竟)(.{3,})/i.exec(text)?.[1];

/** The likely kind of a typed memory, when the user has not chosen one. */
export function guessKind(text: string): Kind {
  if (/\b(?:decided|chose|settled on|going with|went with)\b|决定|选了|定了/i.test(text)) return 'decision';
  const isPreference =
    /\b(?:prefer|like|love|enjoy|hate|dislike|rather|always|never|can['’]?t stand)\b|^(?:keep|use|answer|reply|don['’]?t|please|call me)\b|喜欢|讨厌|偏好|不爱|不吃|不要|尽量|^请/i;
  return isPreference.test(text) ? 'preference' : 'fact';
}
