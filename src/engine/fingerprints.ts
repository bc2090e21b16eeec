// How tombstones find what they forbid, also when they were made by another store under another key.
import { uniq } from 'es-toolkit';
import type { Tombstone, Turn } from '../domain/chat';
import type { Profile } from '../store/tables';
import { keyedHash } from '../text/hash';
import { lettersOf } from '../text/letters';
import type { Change } from './state/change';
import type { State } from './state/state';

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
