import type { Settings } from '../domain/settings';
import type { Topic } from '../domain/topic';
import { neverWordsIn } from './never-words';
import { finderOf } from './occurrences';
import { isAbout, isSensitive } from './sensitive';

/** Whether the user's settings forbid remembering this text. */
export function isOnNeverList(text: string, topic: Topic | undefined, settings: Settings): boolean {
  if (settings.sensitive === 'never' && isSensitive(text, topic)) return true;
  if (settings.neverTopics.some((subject) => isAbout(subject, text, topic))) return true;
  return finderOf(settings.neverWords.flatMap(neverWordsIn))(text).length > 0;
}
