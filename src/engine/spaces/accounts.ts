// Naming and linking accounts.
import { difference, intersection, partition, union, uniqBy, without } from 'es-toolkit';
import type { StoredClaim } from '../../domain/claim';
import type { RequestOf } from '../../domain/protocol';
import { Refusal } from '../../domain/refusal';
import { PERSONAL, type Account } from '../../domain/scope';
import { withoutSecrets } from '../../text/secrets';
import type { Context } from '../context';
import type { Change } from '../state/change';
import { mayMergeScopes, linkedAccounts } from '../state/scopes';
import { addTombstone } from '../state/tombstones';

function changeAccounts(change: Change, ids: string[], changes: Partial<Account>): void {
  const { owners: accounts } = change.state.profile;
  if (!ids.every((id) => accounts.some((account) => account.id === id)))
    throw new Refusal('space-not-found', 'That account is not known.');
  change.setProfile({
    owners: accounts.map((account) => (ids.includes(account.id) ? { ...account, ...changes } : account)),
  });
}

const linkTogether = (change: Change, ids: string[]): void =>
  changeAccounts(change, ids, { link: ids.length > 1 ? crypto.randomUUID() : undefined });

const personalClaims = ({ state }: Change, accounts: string[]): StoredClaim[] =>
  state.graph.claimIndex.all().filter(({ claim }) => claim.space === PERSONAL && accounts.includes(claim.owner));

export const nameAccount = (context: Context, { owner, name }: RequestOf<'nameAccount'>): Promise<void> =>
  context.change((change) => changeAccounts(change, [owner], { name: withoutSecrets(name) }));

/** Separates memories that were merged with, or replaced, those of an account that is no longer linked. */
function separateMemories(change: Change, accounts: string[]): void {
  const { profile, graph } = change.state;
  for (const stored of personalClaims(change, accounts)) {
    const isStillPooled = (id: string): boolean =>
      mayMergeScopes(profile, stored.claim, graph.claimIndex.get(id)?.claim ?? stored.claim);
    const links = stored.links?.filter(({ earlier }) => isStillPooled(earlier));
    const [actions, invalid] = partition(
      stored.actions,
      (action) => !('earlier' in action) || isStillPooled(action.earlier),
    );
    for (const { id } of invalid) addTombstone(change.state, 'action', id, { at: change.now });
    if (links?.length !== stored.links?.length || invalid.length > 0)
      graph.relink(stored, { links, actions, stale: true });
  }
}

/** Updates memories after the links between accounts have changed. `before` has the previous links. */
export function applyAccountLinks(change: Change, before: Account[]): void {
  const { profile, graph } = change.state;
  const ids = profile.owners.map(({ id }) => id);
  const [was, is] = [
    (id: string) => linkedAccounts({ owners: before }, id),
    (id: string) => linkedAccounts(profile, id),
  ];
  const unlinked = ids.filter((id) => difference(was(id), is(id)).length > 0);
  if (unlinked.length > 0) separateMemories(change, unlinked);
  for (const group of uniqBy(ids.map(is), String)) {
    const sides = uniqBy(
      group.map((id) => intersection(group, was(id))),
      String,
    );
    if (sides.length === 1) continue;
    // Relink all sides but the largest. That also finds every affected claim of the largest.
    const storedClaims = sides.map((side) => personalClaims(change, side)).toSorted((a, b) => b.length - a.length);
    for (const stored of storedClaims.slice(1).flat()) graph.update(stored, { stale: true });
  }
}

export function linkAccounts(context: Context, { owner, other }: RequestOf<'linkAccounts'>): Promise<void> {
  return context.change((change) => {
    const { profile } = change.state;
    const [before, linked] = [profile.owners, linkedAccounts(profile, owner)];
    if (linked.includes(other)) return;
    linkTogether(change, union(linked, linkedAccounts(profile, other)));
    applyAccountLinks(change, before);
  });
}

export function unlinkFromOthers(change: Change, owner: string): void {
  const { profile } = change.state;
  const [before, linked] = [profile.owners, linkedAccounts(profile, owner)];
  linkTogether(change, [owner]);
  linkTogether(change, without(linked, owner));
  applyAccountLinks(change, before);
}

export const unlinkAccount = (context: Context, { owner }: RequestOf<'unlinkAccount'>): Promise<void> =>
  context.change((change) => unlinkFromOthers(change, owner));
