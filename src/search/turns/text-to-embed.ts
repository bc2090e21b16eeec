// Only a short part of a turn is embedded, because the model's time grows with every token. Keywords cover the rest.
import type { Turn } from '../../domain/chat';
import { bothEnds } from '../../text/ends';
import { languageOf } from '../../text/language';
import { BLANK } from '../../text/letters';
import { sentencesOf } from '../../text/sentences';

/** In English characters, about four to a token. */
const MAX_CHARACTERS = { user: 300, assistant: 120 };
const CHINESE_SHARE = 0.4;
const PLEASANTRY =
  /^(?:sure|of course|certainly|absolutely|yes|ok(?:ay)?|thanks?|congrat|you're (?:very )?(?:welcome|right)|(?:that's |what )?(?:an? )?(?:great|good|excellent|wonderful|fantastic)|i(?:'m|'d be| am| would be) (?:happy|glad|sorry)|i apologi[sz]e|as an ai)[^,:]{0,40}$|^(?:好的|当然|没问题|可以|是的|很高兴|抱歉|谢谢|好问题)[^，：]{0,10}$/i;

/** For a reply, its start without pleasantries. For a long message, both ends, because the request is at one of them. */
export function textToEmbed({ role, text }: Pick<Turn, 'role' | 'text'>): string {
  const limit = Math.round(MAX_CHARACTERS[role] * (languageOf(text) === 'zh' ? CHINESE_SHARE : 1));
  const plain = (part: string): string => part.replace(new RegExp(`[\\s*#\`${BLANK}]+`, 'g'), ' ').trim();
  if (role === 'user') {
    const words = plain(bothEnds(text, 4 * limit));
    return words.length <= limit ? words : `${words.slice(0, (2 * limit) / 3)} ${words.slice(-limit / 3)}`;
  }
  const sentences = sentencesOf(text.slice(0, 8 * limit));
  const first = sentences.findIndex((sentence) => !PLEASANTRY.test(sentence));
  return plain(sentences.slice(Math.max(0, first)).join(' ')).slice(0, limit);
}
