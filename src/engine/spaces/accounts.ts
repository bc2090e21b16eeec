// Naming and linking accounts.
import { minBy, partition, union } from 'es-toolkit';
import type { Entry } from '../../domain/claim';
import type { RequestOf } from '../../domain/protocol';
import { Refusal } from '../../domain/refusal';
import { PERSONAL, type Owner } from '../../domain/scope';
import { withoutSecrets } from '../../text/secrets';
import type { Context } from '../context';
import type { Change } from '../state/change';
import { arePooled, linkedOwners } from '../state/scopes';
import { addTombstone } from '../state/tombstones';

function changeOwners(change: Change, ids: string[], changes: Partial<Owner>): void {
  const { owners } = change.state.profile;
  if (!ids.every((id) => owners.some((owner) => owner.id === id)))
    throw new Refusal('space-not-found', 'That account is not known.');
  change.setProfile({ owners: owners.map((owner) => (ids.includes(owner.id) ? { ...owner, ...changes } : owner)) });
}

/** Each set of accounts gets a new mark, so that one from an older backup cannot rejoin it. */
const linkTogether = (change: Change, ids: string[]): void =>
  changeOwners(change, ids, { link: ids.length > 1 ? crypto.randomUUID() : undefined });

const personalEntries = ({ state }: Change, owners: string[]): Entry[] =>
  state.ledger.shelf.all().filter(({ claim }) => claim.space === PERSONAL && owners.includes(claim.owner));

export const nameAccount = (context: Context, { owner, name }: RequestOf<'nameAccount'>): Promise<void> =>
  context.change((change) => changeOwners(change, [owner], { name: withoutSecrets(name) }));

export function linkAccounts(context: Context, { owner, other }: RequestOf<'linkAccounts'>): Promise<void> {
  return context.change((change) => {
    const { profile, ledger } = change.state;
    const sides = [linkedOwners(profile, owner), linkedOwners(profile, other)] as const;
    if (sides[0].includes(other)) return;
    linkTogether(change, union(...sides));
    // Comparing one side again finds every claim of the other that it bears on.
    const entries = sides.map((side) => personalEntries(change, side));
    for (const entry of minBy(entries, ({ length }) => length)!) ledger.update(entry, { stale: true });
  });
}

/** Memories that had merged with or replaced those of another account part again. */
export function unlink(change: Change, owner: string): void {
  const { profile, ledger } = change.state;
  const linked = linkedOwners(profile, owner);
  const link = profile.owners.find(({ id }) => id === owner)?.link;
  if (link) addTombstone(change.state, 'link', link, { at: change.now });
  linkTogether(change, [owner]);
  linkTogether(
    change,
    linked.filter((id) => id !== owner),
  );
  for (const entry of personalEntries(change, linked)) {
    const holds = (id: string): boolean => arePooled(profile, entry.claim, ledger.shelf.get(id)?.claim ?? entry.claim);
    const links = entry.links?.filter(({ earlier }) => holds(earlier));
    const [actions, lapsed] = partition(entry.actions, (action) => !('earlier' in action) || holds(action.earlier));
    for (const { id } of lapsed) addTombstone(change.state, 'action', id, { at: change.now });
    if (links?.length !== entry.links?.length || lapsed.length > 0)
      ledger.relink(entry, { links, actions, stale: true });
  }
}

export const unlinkAccount = (context: Context, { owner }: RequestOf<'unlinkAccount'>): Promise<void> =>
  context.change((change) => unlink(change, owner));
