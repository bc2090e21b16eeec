// Display names and select options for accounts and spaces.
import { defaultAccount, isShared, PERSONAL, UNSORTED, type Account, type Scope } from '../../domain/scope';
import { siteById } from '../../sites/catalogue';
import type { Options } from '../components/field';
import { overview } from '../overview';
import { memoryWording } from './wording';

const accountName = ({ id, site, name }: Account): string =>
  name || memoryWording.value.accountName(siteById(site)?.name ?? site, id.slice(-4));

export const accountOptions = (): Options<string> =>
  overview.value.owners
    .toSorted((a, b) => a.id.localeCompare(b.id))
    .map((account) => [account.id, accountName(account)]);

export function spaceName(space: string): string {
  const words = memoryWording.value;
  if (space === PERSONAL) return words.personal;
  if (space === UNSORTED) return words.unsorted;
  return overview.value.spaces.find(({ id }) => id === space)?.name || words.unnamedProject;
}

const spacesOf = (account?: string): string[] =>
  overview.value.spaces.filter((space) => account === undefined || space.owner === account).map(({ id }) => id);

const optionsFor = (spaces: string[]): Options<string> => spaces.map((id) => [id, spaceName(id)]);

/** The personal space and the projects of one account, or of all accounts. */
export const spaceOptions = (account?: string): Options<string> =>
  optionsFor([PERSONAL, ...spacesOf(account).filter((id) => !isShared(id))]);

/** The writable scope that best matches a filter. Unsorted and shared spaces are replaced by the personal space. */
export function ownScopeFor({ owner, space }: Partial<Scope>): Scope {
  const known = overview.value.spaces.find(({ id }) => id === space);
  return {
    owner: known?.owner ?? owner ?? defaultAccount(overview.value),
    space: known && !isShared(known.id) ? known.id : PERSONAL,
  };
}

/** The filter's account and space after the user selects `account`. A space of another account is cleared. */
export function filterForAccount(account?: string, space?: string): Partial<Scope> {
  const isOffered = [PERSONAL, UNSORTED, ...spacesOf(account)].some((id) => id === space);
  return { owner: account, space: isOffered ? space : undefined };
}

export const sharedOptions = (account?: string): Options<string> => optionsFor(spacesOf(account).filter(isShared));
