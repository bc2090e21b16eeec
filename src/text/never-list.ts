import type { Labels } from '../domain/claim';
import type { Settings } from '../domain/settings';
import { neverWordsIn } from './never-words';
import { finderOf } from './occurrences';
import { isAbout, isSensitive } from './sensitive';

/** Whether the user's settings forbid remembering this text. */
export function isOnNeverList(text: string, settings: Settings, labels: Labels = {}): boolean {
  if (settings.sensitive === 'never' && isSensitive(text, labels)) return true;
  if (settings.neverTopics.some((subject) => isAbout(subject, text, labels.topic))) return true;
  return finderOf(settings.neverWords.flatMap(neverWordsIn))(text).length > 0;
}
