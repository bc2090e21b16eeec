import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { difference, union, unionBy } from 'es-toolkit';
import type { BackupHead } from '../../domain/backup';
import { defaultOwner } from '../../domain/scope';
import type { Change } from '../state/change';
import { adoptOwnerless } from '../state/scopes';
import { hashKeysOf } from '../state/tombstones';
import { mergeOwners, mergeSpaces } from './merge-scopes';
import { mergeSettings } from './merge-settings';

/** Returns the accounts and spaces that had no name here. */
export async function mergeProfile(change: Change, head: BackupHead, isBlank: boolean): Promise<string[]> {
  const { profile } = change.state;
  const ourKeys = isBlank ? [] : hashKeysOf(profile).map((key) => toBase64(key));
  const [hashKey, ...otherKeys] = union(ourKeys, head.hashKeys).map((key) => fromBase64(key));
  const hadOwner = profile.owners.length > 0;
  const named = [...profile.owners, ...profile.spaces].flatMap(({ id, name }) => (name ? id : []));
  const newScopes = difference(
    [...head.owners, ...head.spaces].map(({ id }) => id),
    named,
  );
  change.setProfile({
    hashKey,
    otherKeys,
    settings: mergeSettings(profile.settings, head.settings, isBlank),
    owners: mergeOwners(change.state, head.owners),
    spaces: mergeSpaces(change.state, head.spaces),
  });
  const requests = head.requests?.map((record) => ({ ...record, owner: record.owner || defaultOwner(profile) }));
  if (requests) change.setProfile({ requests: unionBy(profile.requests ?? [], requests, ({ id }) => id) });
  if (!hadOwner && profile.owners.length > 0) await adoptOwnerless(change, defaultOwner(profile));
  return isBlank ? [] : newScopes;
}
