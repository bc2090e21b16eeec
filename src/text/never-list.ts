import type { Settings } from '../domain/settings';
import type { Topic } from '../domain/topic';
import { finderOf } from './occurrences';
import { isAbout, isSensitive } from './sensitive';

/** The entries in what was typed: "Jonas, Falcon" is two. */
const neverWordsIn = (typed: string): string[] =>
  typed
    .split(/[,;，；、\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);

/** Whether the user's settings forbid remembering this text. */
export function isOnNeverList(text: string, topic: Topic | undefined, settings: Settings): boolean {
  if (settings.sensitive === 'never' && isSensitive(text, topic)) return true;
  if (settings.neverTopics.some((subject) => isAbout(subject, text, topic))) return true;
  return finderOf(settings.neverWords.flatMap(neverWordsIn))(text).length > 0;
}
