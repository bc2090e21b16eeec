// Only a short part of a turn is embedded, because the model's time grows with every token. Keywords cover the rest.
import type { Turn } from '../../domain/chat';
import { bothEnds } from '../../text/ends';
import { languageOf } from '../../text/language';
import { BLANK } from '../../text/letters';
import { isReplyPleasantry } from '../../text/pleasantries';
import { sentencesOf } from '../../text/sentences';

/** In English characters, about four to a token. */
const MAX_CHARACTERS = { user: 300, assistant: 120 };
const CHINESE_SHARE = 0.4;

/** For a reply, its start without pleasantries. For a long message, both ends, because the request is at one of them. */
export function textToEmbed({ role, text }: Pick<Turn, 'role' | 'text'>): string {
  const limit = Math.round(MAX_CHARACTERS[role] * (languageOf(text) === 'zh' ? CHINESE_SHARE : 1));
  const plain = (part: string): string => part.replace(new RegExp(`[\\s*#\`${BLANK}]+`, 'g'), ' ').trim();
  if (role === 'user') {
    const words = plain(bothEnds(text, 4 * limit));
    return words.length <= limit ? words : `${words.slice(0, (2 * limit) / 3)} ${words.slice(-limit / 3)}`;
  }
  const sentences = sentencesOf(text.slice(0, 8 * limit));
  const first = sentences.findIndex((sentence) => !isReplyPleasantry(sentence));
  return plain(sentences.slice(Math.max(0, first)).join(' ')).slice(0, limit);
}
