// How tombstones find what they forbid, also when they were made by another store under another key.
import { uniq } from 'es-toolkit';
import { WHOLE_MESSAGE, type Tombstone, type Turn } from '../../domain/chat';
import type { Profile } from '../../store/tables';
import { keyedHash } from '../../text/hash';
import { blankLetters, lettersOf } from '../../text/letters';
import type { Change } from './change';
import type { State } from './state';
import { withheld } from './withheld';

/** Our own first, then those of every store whose backup was restored here. */
export const hashKeysOf = ({ hashKey, otherKeys = [] }: Profile): Uint8Array[] => [hashKey, ...otherKeys];

/** Once words are blanked these can no longer be worked out, so they are then kept as the turn's `aliases`. */
export function fingerprintsOf({ profile }: State, { fingerprint, aliases = [], text }: Turn): string[] {
  const keys = profile.otherKeys?.length && text ? hashKeysOf(profile) : [];
  return uniq([fingerprint, ...aliases, ...keys.map((key) => keyedHash(key, lettersOf(text)))]);
}

/** These need no message, so they are barred by id: a discarded claim, an undone action, a share that was left. */
type Buried = 'claim' | 'action' | 'share';

const idFingerprint = (key: Uint8Array, what: Buried, id: string): string => keyedHash(key, `${what}/${id}`);

export function buryId(change: Change, what: Buried, id: string, tombstone: Partial<Tombstone> = {}): void {
  const fingerprint = idFingerprint(change.state.profile.hashKey, what, id);
  change.addTombstone(fingerprint, { at: change.now, range: { start: 0, end: 0 }, ...tombstone });
}

export const tombstonesOnId = ({ profile, tombstones }: State, what: Buried, id: string): Tombstone[] =>
  tombstones.size === 0 ? [] : hashKeysOf(profile).flatMap((key) => tombstones.get(idFingerprint(key, what, id)) ?? []);

/** Whether a tombstone forbids a message that has its fingerprint and was sent at this time. */
export const reaches = ({ at, isExact }: Tombstone, sentAt: number): boolean =>
  isExact ? sentAt === at : sentAt <= at;

/** The time of a rendered row or a listed statement is only a guess, so such a turn is never taken for a fresh saying. */
export const tombstonesOn = (state: State, turn: Turn): Tombstone[] =>
  (state.tombstones.size > 0 ? fingerprintsOf(state, turn) : [])
    .flatMap((fingerprint) => state.tombstones.get(fingerprint) ?? [])
    .filter((tombstone) => reaches(tombstone, turn.provisional || turn.listed ? 0 : turn.at));

export function withoutForgotten(state: State, turn: Turn): Turn {
  const ranges = tombstonesOn(state, turn).flatMap(({ range, keepsWords }) => (keepsWords ? [] : range));
  if (turn.role === 'user' && ranges.some(({ end }) => end === WHOLE_MESSAGE.end)) return withheld(turn);
  const text = ranges.length > 0 ? blankLetters(turn.text, ranges) : turn.text;
  return text === turn.text ? turn : { ...turn, text, aliases: fingerprintsOf(state, turn).slice(1) };
}
