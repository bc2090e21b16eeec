// A working folder is a space. Its path is not stored, only a hash of it and its last two names.
import { clientTitle, FOLDER, isFolder } from '../../domain/client-names';
import type { Caller } from '../../domain/companion/client-requests';
import { CLIENT_LIMITS } from '../../domain/companion/limits';
import { LIMITS } from '../../domain/limits';
import { Refusal } from '../../domain/refusal';
import type { Profile } from '../../store/tables';
import { shortHash } from '../../text/hash';
import type { Change } from '../state/change';
import { noteProject } from '../state/scopes';

const namesIn = (path: string): string[] => path.split(/[\\/]/).filter(Boolean);

/** A client that works in no folder has a space of its own instead. */
export function folderSpaceOf({ spaces }: Profile, owner: string, { client, folder }: Caller): string {
  const prefix = `${FOLDER}${shortHash(JSON.stringify(folder ? namesIn(folder) : client))}/`;
  // A space that was made before any account was known has since been given to one.
  return spaces.find((space) => space.id.startsWith(prefix) && space.owner === owner)?.id ?? prefix + shortHash(owner);
}

export const isNoted = ({ spaces }: Profile, space: string): boolean =>
  spaces.some(({ id, name }) => id === space && name);

export function noteFolder(change: Change, owner: string, caller: Caller): void {
  const { profile } = change.state;
  const space = folderSpaceOf(profile, owner, caller);
  if (isNoted(profile, space)) return;
  if (profile.spaces.filter(({ id }) => isFolder(id)).length >= CLIENT_LIMITS.folders)
    throw new Refusal('not-allowed', 'Keepsake keeps at most 1,000 working folders. Erase some under Spaces.');
  const name = caller.folder ? namesIn(caller.folder).slice(-2).join('/') || '/' : clientTitle(caller.client);
  noteProject(change, { owner, space }, name.slice(-LIMITS.nameCharacters));
}
