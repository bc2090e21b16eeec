// Decides whether a line of a list may be stored.
import { sumBy } from 'es-toolkit';
import type { ListLine } from '../../domain/protocol/import';
import { PASTED } from '../../domain/site';
import { stillApplies, type Tombstone } from '../../domain/tombstone';
import { keyedHash } from '../../text/hash';
import { finderOfHashed } from '../../text/hashed-phrases';
import { lettersOf } from '../../text/letters';
import { isOnNeverList } from '../../text/never-list';
import { createWordBlanker } from '../state/forgotten-words';
import { isPausedAt } from '../state/pauses';
import type { State } from '../state/state';
import { PERIODS, WORDS } from '../state/tombstone-table';
import { covers, hashKeysOf, tombstonesOnId } from '../state/tombstones';
import { turnTextOf } from './line-turn';

type Line = Pick<ListLine, 'site' | 'text' | 'about' | 'assistant' | 'at' | 'writtenIn'>;

/** A `forgotten` line is stored only if the user selects it. After that it is `restored`, in other spaces too. */
export type LineChecker = (line: Line) => 'new' | 'restored' | 'forgotten' | 'forbidden';

/** A line counts as forgotten if a forgotten sentence makes up this share of it. */
const FORGOTTEN_SHARE = 0.6;

export function createLineChecker(state: State): LineChecker {
  const { profile, tombstones, graph } = state;
  const blank = createWordBlanker(state, '');
  const phrases = tombstones
    .all()
    .flatMap(([key, all]) => (key === WORDS ? [] : all.flatMap(({ phrase }) => phrase ?? [])));
  const findForgotten = finderOfHashed(phrases);
  const marks = graph.claimIndex
    .all()
    .flatMap(({ claim }) => (claim.source?.mark.restored?.isPicked ? claim.source.mark : []));
  const restorations = new Map(marks.map(({ fingerprint, restored }) => [fingerprint, restored]));
  const onWords = (words: string): Tombstone[] =>
    hashKeysOf(profile).flatMap((key) => tombstones.get(keyedHash(key, lettersOf(words))));

  return (line) => {
    const { site, at, writtenIn } = line;
    const text = turnTextOf(line);
    const wasWrittenInPause = site !== PASTED && at !== undefined && isPausedAt(profile.pauses, at);
    if (wasWrittenInPause || isOnNeverList(text, profile.settings) || blank(text, 0) !== text) return 'forbidden';
    if (tombstones.size === 0) return 'new';
    const onChat = writtenIn ? tombstonesOnId(state, 'chat', writtenIn) : [];
    const against = [
      ...onWords(text),
      // The line may have been forgotten when it had no heading.
      ...onWords(line.text),
      ...[...tombstones.get(PERIODS), ...onChat].filter((period) => at !== undefined && covers(period, at)),
    ];
    const restored = restorations.get(keyedHash(profile.hashKey, lettersOf(text)));
    if (restored && !against.some(stillApplies(restored))) return 'restored';
    const forgottenLength = sumBy(findForgotten(line.text), ({ start, end }) => end - start);
    return against.length > 0 || forgottenLength >= FORGOTTEN_SHARE * line.text.length ? 'forgotten' : 'new';
  };
}
