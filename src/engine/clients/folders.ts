// Each working folder is a space. Only a hash of its path and its last two path segments are stored.
import { clientTitle, FOLDER_PREFIX, isFolder } from '../../domain/client-names';
import type { Caller } from '../../domain/companion/client-requests';
import { CLIENT_LIMITS } from '../../domain/companion/limits';
import { LIMITS } from '../../domain/limits';
import { Refusal } from '../../domain/refusal';
import type { Profile } from '../../store/tables';
import { shortHash } from '../../text/hash';
import type { Change } from '../state/change';
import { recordProject } from '../state/scopes';

const segmentsOf = (path: string): string[] => path.split(/[\\/]/).filter(Boolean);

/** A client without a working folder gets a space of its own. */
export function folderSpaceOf({ spaces }: Profile, owner: string, { client, folder }: Caller): string {
  const prefix = `${FOLDER_PREFIX}${shortHash(JSON.stringify(folder ? segmentsOf(folder) : client))}/`;
  // Search by prefix, because a space created before any account was known has since been assigned to one.
  return spaces.find((space) => space.id.startsWith(prefix) && space.owner === owner)?.id ?? prefix + shortHash(owner);
}

export const isFolderRegistered = ({ spaces }: Profile, space: string): boolean =>
  spaces.some(({ id, name }) => id === space && name);

export function registerFolder(change: Change, owner: string, caller: Caller): void {
  const { profile } = change.state;
  const space = folderSpaceOf(profile, owner, caller);
  if (isFolderRegistered(profile, space)) return;
  if (profile.spaces.filter(({ id }) => isFolder(id)).length >= CLIENT_LIMITS.folders)
    throw new Refusal('not-allowed', 'Keepsake keeps at most 1,000 working folders. Erase some under Spaces.');
  const name = caller.folder ? segmentsOf(caller.folder).slice(-2).join('/') || '/' : clientTitle(caller.client);
  recordProject(change, { owner, space }, name.slice(-LIMITS.nameCharacters));
}
