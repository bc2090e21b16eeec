import { isEqual, omit, pickBy, union } from 'es-toolkit';
import type { BackupHead } from '../../domain/backup';
import { DEFAULT_SETTINGS, type Settings } from '../../domain/settings';

/** Consent, a pause and the lock are for each browser to decide. */
const OF_THIS_BROWSER = ['consented', 'pausedUntil', 'lockAfterMinutes'] as const;

const strictest = <Value>(strictFirst: Value[], ...values: Value[]): Value =>
  strictFirst.find((value) => values.includes(value))!;

/** Untouched defaults yield to the backup, and the stricter privacy setting wins. Nothing stored is kept less long. */
export function mergeSettings(ours: Settings, saved: BackupHead['settings'], isBlank: boolean): Settings {
  const theirs = { ...DEFAULT_SETTINGS, ...saved };
  const untouched = pickBy(omit(theirs, OF_THIS_BROWSER), (_, name) => isEqual(ours[name], DEFAULT_SETTINGS[name]));
  const retention = (name: 'keepTurnsDays' | 'keepArchiveDays'): number | null =>
    isBlank && name in untouched ? theirs[name] : ours[name];
  return {
    ...ours,
    ...untouched,
    mode: strictest(['off', 'ask', 'automatic'], ours.mode, theirs.mode),
    sensitive: strictest(['never', 'ask', 'save'], ours.sensitive, theirs.sensitive),
    neverTopics: union(ours.neverTopics, theirs.neverTopics),
    neverWords: union(ours.neverWords, theirs.neverWords),
    keepTurnsDays: retention('keepTurnsDays'),
    keepArchiveDays: retention('keepArchiveDays'),
  };
}
