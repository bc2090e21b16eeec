import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { difference, differenceBy, omit, union, unionBy } from 'es-toolkit';
import type { BackupHead } from '../../domain/backup';
import { defaultOwner, isShared } from '../../domain/scope';
import { remainsOf } from '../spaces/spaces';
import type { Change } from '../state/change';
import { adoptOwnerless } from '../state/scopes';
import { hashKeysOf, isExcluded } from '../state/tombstones';

const idOf = ({ id }: { id: string }): string => id;

/**
 * A blank store becomes the backup's store. One in use keeps its settings, and only grows stricter.
 * Returns the scopes that are new to it.
 */
export async function mergeProfile(change: Change, head: BackupHead, isBlank: boolean): Promise<string[]> {
  const { profile } = change.state;
  const { settings } = profile;
  const ourKeys = isBlank ? [] : hashKeysOf(profile).map((key) => toBase64(key));
  const [hashKey, ...otherKeys] = union(ourKeys, head.hashKeys).map((key) => fromBase64(key));
  const isIsolated = new Set(head.spaces.filter((space) => space.isolated).map(({ id }) => id));
  const hadOwner = profile.owners.length > 0;
  const newScopes = differenceBy([...head.owners, ...head.spaces], [...profile.owners, ...profile.spaces], idOf).map(
    idOf,
  );
  change.setProfile({
    hashKey,
    otherKeys,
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
      (space) => ({
        ...space,
        owner: space.owner || defaultOwner(profile),
        isolated: space.isolated || isIsolated.has(space.id),
      }),
    ),
  });
  if (!hadOwner && profile.owners.length > 0) await adoptOwnerless(change, defaultOwner(profile));
  return isBlank ? [] : newScopes;
}

/** An account or space from which nothing was restored may have been erased here, and its name with it. */
export async function dropEmptyScopes(change: Change, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const { profile, chats, ledger } = change.state;
  const kept = [...(await chats.all()).values()].filter(
    (chat) => chat.turnCount > 0 && !isExcluded(change.state, chat),
  );
  const inUse = [...kept, ...ledger.shelf.all().map(({ claim }) => claim)].flatMap(({ owner, space }) => [
    owner,
    space,
  ]);
  const empty = new Set(difference(ids, inUse).filter((id) => !isShared(id)));
  change.setProfile({
    owners: profile.owners.map((owner) => (empty.has(owner.id) ? { ...owner, name: '' } : owner)),
    spaces: profile.spaces.flatMap((space) => (empty.has(space.id) ? remainsOf(space) : space)),
  });
}
