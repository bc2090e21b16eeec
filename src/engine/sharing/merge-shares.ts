// Merges shared spaces from another store. The newer version wins, so withdrawn memories do not come back.
import { intersection, isEqual, union } from 'es-toolkit';
import type { Claim } from '../../domain/claim';
import { comparePackVersions, type Share } from '../../domain/pack';
import { isShared, type Space } from '../../domain/scope';
import type { Change } from '../state/change';
import { knownSpace } from '../state/scopes';
import type { State } from '../state/state';
import { claimIdsOf, claimsInSpace, findShare, homeOf, leftAt, removeShare, saveShare, spaceIdOf } from './shares';

const claimIdsByShare = new WeakMap<Share, Set<string>>();

/** Whether the user left this shared space after `joinedAt`. */
export const hasLeftSpace = (state: State, { id, joinedAt = 0 }: Space): boolean => leftAt(state, id) >= joinedAt;

/** Two editors may publish the same version number, so ties are broken by content. */
const newerOf = (ours: Share, theirs: Share): Share =>
  (comparePackVersions(theirs, ours) || Number(theirs.statements.join() > ours.statements.join())) > 0 ? theirs : ours;

/** Merge its space first. The last argument is the other store's copy of that space. */
export function mergeShare(change: Change, theirs: Share, { id, joinedAt = 0 }: Space): void {
  const { profile, graph } = change.state;
  const ours = findShare(profile, id);
  if (ours && ours.charter.owner !== theirs.charter.owner) return;
  if (joinedAt > (knownSpace(profile, id).joinedAt ?? 0))
    change.setProfile({ spaces: profile.spaces.map((space) => (space.id === id ? { ...space, joinedAt } : space)) });
  const newer = ours ? newerOf(ours, theirs) : theirs;
  const share = { ...newer, own: intersection(newer.statements, union(theirs.own, ours?.own ?? [])) };
  const home = homeOf(profile, spaceIdOf(share));
  if (!isEqual(share, ours)) saveShare(change, share, home);
  const misplaced = claimsInSpace(change.state, id).filter(({ claim }) => claim.owner !== home.owner);
  graph.move(misplaced, { owner: home.owner });
}

/** Leaves the shared spaces that another store has left, unless either store has joined them again since. */
export function removeLeftShares(change: Change): void {
  for (const space of change.state.profile.spaces)
    if (isShared(space.id) && hasLeftSpace(change.state, space)) removeShare(change, space.id);
}

/**
 * Adapts a claim from another store. A shared claim gets this store's account, and is dropped if the current pack lacks
 * it.
 */
export function adaptSharedClaim({ profile }: State, claim: Claim): Claim | undefined {
  if (!isShared(claim.space)) return claim;
  const share = findShare(profile, claim.space);
  if (share && !claimIdsByShare.has(share)) claimIdsByShare.set(share, claimIdsOf(share));
  return share && claimIdsByShare.get(share)!.has(claim.id)
    ? { ...claim, owner: knownSpace(profile, claim.space).owner }
    : undefined;
}
