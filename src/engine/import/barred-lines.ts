import type { ListedStatement, SkippedLine } from '../../domain/protocol/import';
import { PASTED } from '../../domain/site';
import { keyedHash } from '../../text/hash';
import { lettersOf } from '../../text/letters';
import { isOnNeverList } from '../../text/never-list';
import { blankerIn } from '../state/forgotten-words';
import { isPausedAt } from '../state/pauses';
import type { State } from '../state/state';
import { forgottenPeriods, hashKeysOf } from '../state/tombstones';
import { turnTextOf } from './line-turn';

/** Why a line may not be stored. A forgotten one may, if the user asks for it. */
export function barOn(state: State, line: ListedStatement): Exclude<SkippedLine, 'known'> | undefined {
  const { profile, tombstones } = state;
  const text = turnTextOf(line);
  const wasWrittenInPause =
    line.site !== PASTED &&
    line.at !== undefined &&
    isPausedAt([...profile.pauses, ...forgottenPeriods(state, '')], line.at);
  if (wasWrittenInPause || isOnNeverList(text, undefined, profile.settings) || blankerIn(state, '')(text, 0) !== text)
    return 'forbidden';
  // It may have been forgotten under no heading.
  const isForgotten = (words: string): boolean =>
    hashKeysOf(profile).some((key) => tombstones.get(keyedHash(key, lettersOf(words))).length > 0);
  return isForgotten(text) || isForgotten(line.text) ? 'forgotten' : undefined;
}
