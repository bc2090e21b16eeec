// Accounts and spaces as two stores have them. What this store has not set yields to the backup.
import { groupBy, intersection, unionBy, uniq } from 'es-toolkit';
import { defaultOwner, isShared, PERSONAL, type Owner, type Scope, type Space } from '../../domain/scope';
import { BLANK } from '../../text/letters';
import { sentLogOf } from '../removal/sent-log';
import { unlink } from '../spaces/accounts';
import { remainsOf } from '../spaces/spaces';
import type { Change } from '../state/change';
import type { State } from '../state/state';
import { isExcluded, tombstonesOnId } from '../state/tombstones';

const idOf = ({ id }: { id: string }): string => id;

/** The other store has forgotten a word of the name. */
const isBlankedFrom = (theirs: string, ours: string): boolean =>
  theirs.length === ours.length &&
  ours.split('').every((unit, i) => [unit, BLANK].includes(theirs[i]!)) &&
  theirs !== ours;

const wasUnlinked = (state: State, link: string): boolean => tombstonesOnId(state, 'link', link).length > 0;

/** Two accounts that both have memories here, and that the user has kept apart, stay apart. */
function linksToTake(state: State, theirs: Owner[]): Set<string> {
  const personal = state.ledger.shelf.all().filter(({ claim }) => claim.space === PERSONAL);
  const inUse = new Set(personal.map(({ claim }) => claim.owner));
  const ourLink = (id: string): string | undefined => state.profile.owners.find((owner) => owner.id === id)?.link;
  const groups = Object.entries(groupBy(theirs, ({ link = '' }) => link)).filter(
    ([link, members]) =>
      link &&
      !wasUnlinked(state, link) &&
      members.every(({ id }) => (ourLink(id) ?? link) === link) &&
      members.filter(({ id }) => inUse.has(id) && !ourLink(id)).length <= 1,
  );
  return new Set(groups.map(([link]) => link));
}

export function mergeOwners(state: State, theirs: Owner[]): Owner[] {
  const links = linksToTake(state, theirs);
  const merged = unionBy(state.profile.owners, theirs, idOf).map((owner) => {
    const { name = '', link = '', lastSeenAt = 0 } = { ...theirs.find(({ id }) => id === owner.id) };
    const ourLink = state.profile.owners.includes(owner) ? owner.link : undefined;
    return {
      ...owner,
      name: isBlankedFrom(name, owner.name) ? name : owner.name || name,
      lastSeenAt: Math.max(owner.lastSeenAt, lastSeenAt),
      link: links.has(link) ? link : ourLink,
    };
  });
  return merged.toSorted((a, b) => a.lastSeenAt - b.lastSeenAt);
}

export function mergeSpaces({ profile }: State, theirs: Space[]): Space[] {
  const byId = new Map(theirs.map((space) => [space.id, space]));
  return unionBy(profile.spaces, theirs, idOf).map((space) => {
    const other = byId.get(space.id) ?? space;
    const takesName = isBlankedFrom(other.name, space.name) || (!space.isRenamed && (other.isRenamed || !space.name));
    return {
      ...space,
      ...(takesName && { name: other.name, isRenamed: other.isRenamed }),
      owner: space.owner || defaultOwner(profile),
      isolated: space.isolated || other.isolated,
    };
  });
}

/** Accounts that the other store has unlinked part here too. */
export function followUnlinking(change: Change): void {
  const parted = change.state.profile.owners.filter(({ link }) => link && wasUnlinked(change.state, link));
  for (const { id } of parted) unlink(change, id);
}

/** Accounts and spaces that either store has erased, and that are still empty, lose their names. */
export async function dropErasedNames(change: Change, newlyNamed: string[]): Promise<void> {
  const { state } = change;
  const { profile, ledger } = state;
  const chats = [...(await state.chats.all()).values()];
  const idsIn = (scopes: Scope[]): string[] => uniq(scopes.flatMap(({ owner, space }) => [owner, space]));
  const kept = chats.filter((chat) => chat.turnCount > 0 && !isExcluded(state, chat));
  const inUse = idsIn([...kept, ...ledger.shelf.all().map(({ claim }) => claim)]);
  // Format 1 left nothing of an erased scope but its emptied chats.
  const emptied = intersection(newlyNamed, idsIn(chats));
  const hasTombstone = (owner: string, space?: string): boolean =>
    tombstonesOnId(state, 'sent', sentLogOf({ owner, space })).length > 0;
  const wasErased = (id: string, owner: string): boolean =>
    !inUse.includes(id) && !isShared(id) && (emptied.includes(id) || hasTombstone(owner) || hasTombstone(owner, id));
  change.setProfile({
    owners: profile.owners.map((owner) => (wasErased(owner.id, owner.id) ? { ...owner, name: '' } : owner)),
    spaces: profile.spaces.flatMap((space) => (wasErased(space.id, space.owner) ? remainsOf(space) : space)),
  });
}
