// The names of accounts and spaces can contain a forgotten word too.
import type { Space } from '../../domain/scope';
import type { Profile } from '../../store/tables';
import type { Change } from '../state/change';

type Named = Pick<Space, 'id' | 'name' | 'isRenamed'>;

export const nameTraceId = (id: string): string => `name/${id}`;

export const namedScopesIn = ({ owners, spaces }: Profile): Named[] => [...owners, ...spaces];

/** `isRenamed` stops the site's own project name from coming back. */
export function renameScopes(change: Change, named: Named[]): void {
  if (named.length === 0) return;
  const { owners, spaces } = change.state.profile;
  const byId = new Map(named.map((one) => [one.id, one]));
  change.setProfile({
    owners: owners.map((account) => ({ ...account, name: (byId.get(account.id) ?? account).name })),
    spaces: spaces.map((space) => {
      const { name, isRenamed } = byId.get(space.id) ?? space;
      return { ...space, name, isRenamed };
    }),
  });
}
