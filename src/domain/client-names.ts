// Clients are stored as sites, and their working folders as spaces. These are their ids.
import { startCase } from 'es-toolkit';

const CLIENT_PREFIX = 'client/';
export const FOLDER_PREFIX = 'folder:';

/** The site id for chats that hold a client's prompts. The prefix keeps a client from using a real site's id. */
export const clientSite = (client: string): string => CLIENT_PREFIX + client;

export const clientOfSite = (site: string): string | undefined =>
  site.startsWith(CLIENT_PREFIX) ? site.slice(CLIENT_PREFIX.length) : undefined;

/** "Claude Code" for `claude-code`. */
export const clientTitle = (client: string): string => startCase(client);

export const isFolder = (space: string): boolean => space.startsWith(FOLDER_PREFIX);
