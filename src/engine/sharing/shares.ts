// A shared space in the store. It is attached to one of the user's own spaces (its home) and holds other people's
// claims.
import { createSigningKey } from '../../cipher/signature';
import type { StoredClaim } from '../../domain/claim';
import { packVersionOf, type Charter, type Share, type SigningKey } from '../../domain/pack';
import type { RequestOf } from '../../domain/protocol';
import type { Undoable } from '../../domain/protocol/library';
import type { ShareRow } from '../../domain/protocol/sharing';
import { Refusal } from '../../domain/refusal';
import { defaultAccount, isShared, NO_ACCOUNT, PERSONAL, sharedSpace, type Scope } from '../../domain/scope';
import type { Profile } from '../../store/tables';
import { withoutSecrets } from '../../text/secrets';
import type { Context } from '../context';
import { allowUndo } from '../removal/undo-snapshots';
import type { Change } from '../state/change';
import { knownSpace } from '../state/scopes';
import type { State } from '../state/state';
import { addTombstone, tombstonesOnId } from '../state/tombstones';
import { publishersOf } from './signing';

export const spaceIdOf = ({ charter }: Pick<Share, 'charter'>): string => sharedSpace(charter.id);

export const findShare = ({ shares = [] }: Profile, space: string): Share | undefined =>
  shares.find((share) => spaceIdOf(share) === space);

export const claimsInSpace = ({ graph }: State, space: string): StoredClaim[] =>
  graph.claimIndex.all().filter(({ claim }) => claim.space === space);

export function homeOf(profile: Profile, id: string): Scope {
  const { owner, goesWith } = knownSpace(profile, id);
  if (goesWith === undefined) throw new Refusal('space-not-found', 'That space is not shared.');
  return { owner, space: goesWith };
}

/** A home must be the personal space of a known account, or one of its projects. */
export function checkedHome(profile: Profile, { owner, space }: Scope): Scope {
  const home = { owner: owner || defaultAccount(profile), space };
  const isKnown =
    space === PERSONAL
      ? home.owner === NO_ACCOUNT || profile.owners.some(({ id }) => id === home.owner)
      : !isShared(space) && knownSpace(profile, space).owner === home.owner;
  if (!isKnown) throw new Refusal('space-not-found', 'That space is not known.');
  return home;
}

/** The space owner's key if the user has it, otherwise an editor's key. */
export const publishingKey = ({ signingKeys = [] }: Profile, charter: Charter): SigningKey | undefined =>
  publishersOf(charter).flatMap((code) => signingKeys.find((key) => key.code === code) ?? [])[0];

export async function ownKey(change: Change): Promise<SigningKey> {
  if (!change.state.profile.signingKeys?.length) change.setProfile({ signingKeys: [await createSigningKey()] });
  return change.state.profile.signingKeys![0]!;
}

export function shareRowOf(profile: Profile, share: Omit<Share, 'own'>): ShareRow {
  const { name, owner, editors } = share.charter;
  const key = publishingKey(profile, share.charter);
  return {
    space: spaceIdOf(share),
    name,
    role: !key ? 'reader' : key.code === owner ? 'owner' : 'editor',
    ownerCode: owner,
    editors,
    version: packVersionOf(share),
    statements: share.statements.length,
  };
}

export const claimIdOf = (space: string, memoryId: string): string => `${space}/${memoryId}`;

/** The valid claim ids in this shared space. */
export const claimIdsOf = (share: Share): Set<string> =>
  new Set(share.statements.map((id) => claimIdOf(spaceIdOf(share), id)));

/** When the user last left a shared space, in any store. The user is a member only after joining it again. */
export const leftAt = (state: State, space: string): number =>
  Math.max(-1, ...tombstonesOnId(state, 'share', space).map(({ at }) => at));

/** Stores `share` as the newest version, and removes the claims that it no longer contains. */
export function saveShare(change: Change, share: Share, home: Scope): void {
  const { profile } = change.state;
  const id = spaceIdOf(share);
  const known = profile.spaces.find((space) => space.id === id);
  const name = known?.isRenamed ? known.name : withoutSecrets(share.charter.name);
  const space = {
    ...(known ?? { joinedAt: Math.max(change.now, leftAt(change.state, id) + 1) }),
    id,
    name,
    owner: home.owner,
    goesWith: home.space,
    isolated: false,
  };
  change.setProfile({
    shares: [...(profile.shares ?? []).filter((other) => spaceIdOf(other) !== id), share],
    spaces: [...profile.spaces.filter((other) => other !== known), space],
  });
  const keptIds = claimIdsOf(share);
  // No tombstones here, because a later pack may contain the same memory again.
  change.state.graph.remove(claimsInSpace(change.state, id).filter(({ claim }) => !keptIds.has(claim.id)));
}

export function removeShare(change: Change, id: string): void {
  const { shares = [], spaces } = change.state.profile;
  change.setProfile({
    shares: shares.filter((share) => spaceIdOf(share) !== id),
    spaces: spaces.filter((space) => space.id !== id),
  });
  change.state.graph.remove(claimsInSpace(change.state, id));
}

export function leaveSpace(change: Change, id: string): void {
  const { joinedAt = 0 } = knownSpace(change.state.profile, id);
  removeShare(change, id);
  addTombstone(change.state, 'share', id, { at: Math.max(change.now, joinedAt) });
}

export async function listShares(context: Context): Promise<ShareRow[]> {
  const { profile } = await context.state();
  return (profile.shares ?? [])
    .map((share) => shareRowOf(profile, share))
    .toSorted((a, b) => a.name.localeCompare(b.name));
}

function setHome(change: Change, space: string, home: Scope): void {
  const { profile, graph } = change.state;
  const from = homeOf(profile, space);
  saveShare(change, findShare(profile, space)!, home);
  if (home.owner !== from.owner) graph.move(claimsInSpace(change.state, space), { owner: home.owner });
}

export function moveShare(context: Context, { space, home }: RequestOf<'moveShare'>): Promise<Undoable> {
  return context.change((change) => {
    const { profile } = change.state;
    const from = homeOf(profile, space);
    setHome(change, space, checkedHome(profile, home));
    return allowUndo(change, (undoing) => findShare(profile, space) && setHome(undoing, space, from));
  });
}

export function leaveShare(context: Context, { space }: RequestOf<'leaveShare'>): Promise<void> {
  return context.change((change) => {
    homeOf(change.state.profile, space);
    return leaveSpace(change, space);
  });
}
