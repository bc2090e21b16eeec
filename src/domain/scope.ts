import { maxBy } from 'es-toolkit';

/** The account and space that a memory or chat belongs to. They decide where it may be sent. */
export interface Scope {
  /** An account on a site, as `site:account`, or `NO_ACCOUNT`. */
  owner: string;
  /** A project, as `site:project`, a shared space, or `PERSONAL` or `UNSORTED`. */
  space: string;
}

/** The account for memories typed before any real account was seen. The first real account adopts them. */
export const NO_ACCOUNT = '';
export const PERSONAL = '';
/** The space for memories whose project is unknown. They can be searched, but are never sent. */
export const UNSORTED = 'unsorted';

export interface Account {
  id: string;
  site: string;
  name: string;
  lastSeenAt: number;
  /** Linked accounts have the same value. */
  link?: string;
}

export const lastSeenAccount = (owners: Account[]): string | undefined =>
  maxBy(owners, (account) => account.lastSeenAt)?.id;

/** The account that a typed memory is saved to, unless the user picks another. */
export const defaultAccount = ({ settings, owners }: { settings: { owner: string }; owners: Account[] }): string =>
  settings.owner || (lastSeenAccount(owners) ?? NO_ACCOUNT);

export interface Space {
  id: string;
  owner: string;
  name: string;
  /** Personal memories are not sent to an isolated project. */
  isolated: boolean;
  /** The user chose the name, so the site's name no longer replaces it. */
  isRenamed?: boolean;
  /** Only for a shared space: its home, a space of the same account. Its memories are sent wherever the home's are. */
  goesWith?: string;
  /** When the user joined this shared space. */
  joinedAt?: number;
}

const SHARED = 'shared:';
export const sharedSpace = (id: string): string => SHARED + id;
/** Whether the space holds memories that other people have published. */
export const isShared = (space: string): boolean => space.startsWith(SHARED);

/** Adds the site, because ids are unique only within a site. */
export const siteKey = (site: string, id: string): string => `${site}:${id}`;
export const siteOf = (key: string): string => key.split(':', 1)[0]!;
export const idWithinSite = (key: string): string => key.slice(key.indexOf(':') + 1);

/** A space of an account or, without `space`, the whole account. */
export type ScopeFilter = Pick<Scope, 'owner'> & Partial<Scope>;

export const isInScope = (scope: Scope, { owner, space }: ScopeFilter): boolean =>
  scope.owner === owner && (space === undefined || scope.space === space);

export const sameScope = (a: Scope, b: Scope): boolean => a.owner === b.owner && a.space === b.space;
