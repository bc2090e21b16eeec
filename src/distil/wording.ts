// The user's words are kept; only what tied them to their sentence goes.
import type { Kind } from '../domain/claim';

const LEADING =
  /^(?:[\s,.:;，。：；、)）-]|(?:and|but|so|also|plus|btw|fyi|oh|ok|okay|well|honestly|actually|anyway|because|cos|since(?= (?:i|we|my|our|im)\b)|(?:seeing )?as(?= (?:i|we|my|our|im)\b)|given(?: that)?|that(?= (?:i|we|my|our|im)\b)|for context)\b(?!-)|因为|而且|另外|其实|对了|不过|但是|所以|毕竟|还有)+/i;
const TRAILING = /(?:[\s,.:;!，。：；！、(（-]|\b(?:and|but|so|btw|lol|tho|though|please|pls)\b)+$/i;
const CONTRACTIONS = /\b(?:(i)(m|ve)|(do|does|did|ca|wo|is|are|have|has|could|would)(nt)|(s?he)(s))\b/gi;

export function tidy(words: string): string {
  const text = words
    .replace(/\s+/g, ' ')
    .replace(LEADING, '')
    .replace(TRAILING, '')
    .replace(/^as (an? )/i, "I'm $1")
    .replace(CONTRACTIONS, (word, i, _, __, nt) =>
      i ? `I'${word.slice(1)}` : nt ? `${word.slice(0, -1)}'t` : `${word.slice(0, -1)}'s`,
    )
    .replace(/\bi\b(?![./-]\w)/g, 'I');
  const unclosed = /\([^)]*$/.test(text) ? ')' : /（[^）]*$/.test(text) ? '）' : '';
  return text.replace(/^[a-z](?=[a-z']*(?: |$))/, (letter) => letter.toUpperCase()) + unclosed;
}

const QUESTION =
  /[?？]\s*$|[吗呢]$|^(?:what|how|why|which|where|who|should (?:i|we)|can (?:i|we)|do (?:i|we)|is (?:it|there))\b(?! I)|怎么办|怎么[做弄样写]|能不能|是不是|要不要/i;

export const isQuestion = (text: string): boolean => QUESTION.test(text);

export const reasonIn = (text: string): string | undefined =>
  /(?:\b(?:because|since|cos|as(?= (?:it|we|i|they|the)\b))\s|因为|由于|主要是|毕竟)(.{3,})/i.exec(text)?.[1];

/** For a memory typed by hand, where the user did not say. */
export function guessKind(text: string): Kind {
  if (/\b(?:decided|chose|settled on|going with|went with)\b|决定|选了|定了/i.test(text)) return 'decision';
  const isTaste =
    /\b(?:prefer|like|love|hate|dislike|rather|always|never|can['’]?t stand)\b|^(?:keep|use|answer|reply|don['’]?t|please|call me)\b|喜欢|讨厌|偏好|不爱|不吃|不要|尽量|^请/i;
  return isTaste.test(text) ? 'preference' : 'fact';
}
