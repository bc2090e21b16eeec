// Shared spaces in a backup. Of two versions the newer stands, so an old backup brings back nothing that was withdrawn.
import { intersection, union, unionBy } from 'es-toolkit';
import type { BackupHead } from '../../domain/backup';
import type { Claim } from '../../domain/claim';
import { compareVersions, type Share } from '../../domain/pack';
import { isShared } from '../../domain/scope';
import type { Change } from '../state/change';
import { knownSpace } from '../state/scopes';
import type { State } from '../state/state';
import { tombstonesOnId } from '../state/tombstones';
import { claimIdsOf, findShare, homeOf, removeShare, saveShare, spaceOf } from './shares';

const standing = new WeakMap<Share, Set<string>>();

/** A backup's head without the shared spaces that the user has left here, and has joined again in neither store. */
export function withoutSharesLeft(state: State, head: BackupHead): BackupHead {
  const joinedAt = (space: string): number => head.spaces.find(({ id }) => id === space)?.joinedAt ?? 0;
  const stays = (space: string): boolean =>
    findShare(state.profile, space) !== undefined ||
    tombstonesOnId(state, 'share', space).every(({ at }) => at < joinedAt(space));
  return {
    ...head,
    spaces: head.spaces.filter(({ id }) => stays(id)),
    shares: head.shares?.filter((share) => stays(spaceOf(share))),
  };
}

/** The backup's spaces must have been merged first. */
export function mergeShares(change: Change, { shares = [], signingKeys = [] }: BackupHead): void {
  const { profile } = change.state;
  // A code that has been handed out here stays the one that is shown.
  change.setProfile({ signingKeys: unionBy(profile.signingKeys ?? [], signingKeys, ({ code }) => code) });
  for (const theirs of shares) {
    const ours = findShare(profile, spaceOf(theirs));
    if (ours && (ours.charter.owner !== theirs.charter.owner || compareVersions(theirs, ours) <= 0)) continue;
    const own = intersection(theirs.statements, union(theirs.own, ours?.own ?? []));
    saveShare(change, { ...theirs, own }, homeOf(profile, spaceOf(theirs)));
  }
}

/** Leaves the shared spaces that the other store has left, unless either has joined them again since. */
export function followLeaving(change: Change, head: BackupHead): void {
  const { state } = change;
  const joinedThere = (space: string): number => head.spaces.find(({ id }) => id === space)?.joinedAt ?? 0;
  const spaces = state.profile.spaces.map((space) =>
    joinedThere(space.id) > (space.joinedAt ?? 0) ? { ...space, joinedAt: joinedThere(space.id) } : space,
  );
  change.setProfile({ spaces });
  for (const { id, joinedAt = 0 } of spaces.filter((space) => isShared(space.id)))
    if (tombstonesOnId(state, 'share', id).some(({ at }) => at > joinedAt)) removeShare(change, id);
}

/** A backup's claim as this store may have it: a shared one only while it stands, and with this store's account. */
export function restorable({ profile }: State, claim: Claim): Claim | undefined {
  if (!isShared(claim.space)) return claim;
  const share = findShare(profile, claim.space);
  if (share && !standing.has(share)) standing.set(share, claimIdsOf(share));
  return share && standing.get(share)!.has(claim.id)
    ? { ...claim, owner: knownSpace(profile, claim.space).owner }
    : undefined;
}
