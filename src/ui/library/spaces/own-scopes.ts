// The user's own spaces across all accounts.
import { NO_ACCOUNT, type Scope } from '../../../domain/scope';
import type { Options } from '../../components/field';
import { accountOptions, spaceOptions } from '../../memory/scopes';
import { spacesWording } from './wording';

interface NamedScope {
  scope: Scope;
  name: string;
}

export function accountsOrPlaceholder(): Options<string> {
  const accounts = accountOptions();
  return accounts.length > 0 ? accounts : [[NO_ACCOUNT, spacesWording.value.noAccount]];
}

/** A name includes the account only if there are several accounts. */
export const ownScopes = (): NamedScope[] =>
  accountsOrPlaceholder().flatMap(([owner, account], _, { length }) =>
    spaceOptions(owner).map(([space, name]) => ({
      scope: { owner, space },
      name: length > 1 ? `${account} · ${name}` : name,
    })),
  );
