import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { omit, union, unionBy } from 'es-toolkit';
import type { BackupHead } from '../../domain/backup';
import { NO_OWNER } from '../../domain/scope';
import { hashKeysOf } from '../fingerprints';
import { defaultOwner } from '../scopes';
import type { Change } from '../state/change';

const idOf = ({ id }: { id: string }): string => id;

/** A blank store becomes the backup's store. One in use keeps its settings, and only grows stricter. */
export function mergeProfile(change: Change, head: BackupHead, isBlank: boolean): void {
  const { profile, ledger } = change.state;
  const { settings } = profile;
  const ourKeys = isBlank ? [] : hashKeysOf(profile).map((key) => toBase64(key));
  const [hashKey, ...otherKeys] = union(ourKeys, head.hashKeys).map((key) => fromBase64(key));
  const isIsolated = new Set(head.spaces.filter((space) => space.isolated).map(({ id }) => id));
  const hadOwner = profile.owners.length > 0;
  change.setProfile({
    hashKey,
    otherKeys,
    forgottenWords: unionBy(profile.forgottenWords ?? [], head.forgottenWords ?? [], ({ hash }) => hash),
    settings: {
      ...settings,
      // Consent, a pause and the lock are for each browser to decide.
      ...(isBlank && omit(head.settings, ['consented', 'pausedUntil', 'lockAfterMinutes'])),
      neverTopics: union(settings.neverTopics, head.settings.neverTopics ?? []),
      neverWords: union(settings.neverWords, head.settings.neverWords ?? []),
    },
    owners: (isBlank
      ? unionBy(head.owners, profile.owners, idOf)
      : unionBy(profile.owners, head.owners, idOf)
    ).toSorted((a, b) => a.lastSeenAt - b.lastSeenAt),
    spaces: (isBlank ? unionBy(head.spaces, profile.spaces, idOf) : unionBy(profile.spaces, head.spaces, idOf)).map(
      (space) => ({ ...space, isolated: space.isolated || isIsolated.has(space.id) }),
    ),
  });
  if (hadOwner || defaultOwner(profile) === NO_OWNER) return;
  ledger.move(ledger.shelf.all(), { owner: defaultOwner(profile) });
}
