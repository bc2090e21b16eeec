// How tombstones find what they forbid, also when they were made by another store under another key.
import { uniq } from 'es-toolkit';
import type { Tombstone, Turn } from '../domain/chat';
import type { Profile } from '../store/tables';
import { keyedHash } from '../text/hash';
import { lettersOf } from '../text/letters';
import type { State } from './state/state';

/** Our own first, then those of every store whose backup was restored here. */
export const hashKeysOf = ({ hashKey, otherKeys = [] }: Profile): Uint8Array[] => [hashKey, ...otherKeys];

/** Once words are blanked these can no longer be worked out, so they are then kept as the turn's `aliases`. */
export function fingerprintsOf({ profile }: State, { fingerprint, aliases = [], text }: Turn): string[] {
  const keys = profile.otherKeys?.length && text ? hashKeysOf(profile) : [];
  return uniq([fingerprint, ...aliases, ...keys.map((key) => keyedHash(key, lettersOf(text)))]);
}

/** A typed claim has no message, so every discarded claim also leaves a tombstone under its id. */
export const claimFingerprint = (key: Uint8Array, id: string): string => keyedHash(key, `claim/${id}`);

export const tombstonesOnClaim = ({ profile, tombstones }: State, id: string): Tombstone[] =>
  tombstones.size === 0 ? [] : hashKeysOf(profile).flatMap((key) => tombstones.get(claimFingerprint(key, id)) ?? []);

/** Whether a tombstone forbids a message that has its fingerprint and was sent at this time. */
export const reaches = ({ at, isExact }: Tombstone, sentAt: number): boolean =>
  isExact ? sentAt === at : sentAt <= at;
