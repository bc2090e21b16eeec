import { uniq } from 'es-toolkit';
import { PERSONAL } from '../../domain/scope';
import { nextVersion } from '../../domain/version';
import type { Change } from '../state/change';
import { linkKey, versionsOf } from '../state/choices';

/**
 * Records unlinked accounts that both have memories as "kept apart", so that a link from an unpaired store does not
 * join them.
 */
export function keepAccountsApart(change: Change): void {
  const { profile, graph } = change.state;
  const inUse = uniq(graph.claimIndex.all().flatMap(({ claim }) => (claim.space === PERSONAL ? claim.owner : [])));
  const pairs = inUse.flatMap((one, i) => inUse.slice(i + 1).map((other) => linkKey(one, other)));
  const apart = nextVersion(undefined, { id: profile.id }, change.now);
  if (pairs.length > 0)
    change.setProfile({
      versions: { ...Object.fromEntries(pairs.map((key) => [key, apart])), ...versionsOf(profile) },
    });
}

/** From now on, the latest change in this sync group wins. For earlier changes, the stricter value wins. */
export function pair(change: Change, group: string): void {
  keepAccountsApart(change);
  change.setProfile({ group });
}

export const unpair = (change: Change): void => change.setProfile({ group: undefined });
