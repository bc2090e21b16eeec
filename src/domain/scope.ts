import { maxBy } from 'es-toolkit';

/** Whose a memory or chat is, and where it may go. */
export interface Scope {
  /** An account on a site, as `site:account`, or `NO_ACCOUNT`. */
  owner: string;
  /** A project, as `site:project`, a shared space, or `PERSONAL` or `UNSORTED`. */
  space: string;
}

/** Holds what is typed before any account has been seen. The first account seen takes it over. */
export const NO_ACCOUNT = '';
export const PERSONAL = '';
/** Holds what was learned where the project could not be told. Searchable, never sent. */
export const UNSORTED = 'unsorted';

export interface Account {
  id: string;
  site: string;
  name: string;
  lastSeenAt: number;
  /** Accounts that the user has linked have the same one. */
  link?: string;
}

export const lastSeen = (owners: Account[]): string | undefined => maxBy(owners, (owner) => owner.lastSeenAt)?.id;

/** The account that a typed memory goes to unless the user picks another for it. */
export const defaultAccount = ({ settings, owners }: { settings: { owner: string }; owners: Account[] }): string =>
  settings.owner || (lastSeen(owners) ?? NO_ACCOUNT);

export interface Space {
  id: string;
  owner: string;
  name: string;
  /** Personal memories stay out of an isolated project. */
  isolated: boolean;
  /** The user chose its name, so the site's no longer replaces it. */
  isRenamed?: boolean;
  /** Only for a shared space: its memories go wherever those of this space of its owner's do. */
  goesWith?: string;
  /** When the user joined this shared space. */
  joinedAt?: number;
}

const SHARED = 'shared:';
export const sharedSpace = (id: string): string => SHARED + id;
/** It holds what other people have published. */
export const isShared = (space: string): boolean => space.startsWith(SHARED);

/** Ids are unique only within a site. */
export const siteKey = (site: string, id: string): string => `${site}:${id}`;
export const siteOf = (key: string): string => key.split(':', 1)[0]!;
export const idWithinSite = (key: string): string => key.slice(key.indexOf(':') + 1);

export const sameScope = (a: Scope, b: Scope): boolean => a.owner === b.owner && a.space === b.space;
