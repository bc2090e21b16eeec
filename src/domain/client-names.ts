// How clients and their folders are named among sites and spaces.
import { startCase } from 'es-toolkit';

const CLIENT = 'client/';
export const FOLDER = 'folder:';

/** The site of the chats that hold a client's prompts. No client can take a real site's name. */
export const clientSite = (client: string): string => CLIENT + client;

export const clientAt = (site: string): string | undefined =>
  site.startsWith(CLIENT) ? site.slice(CLIENT.length) : undefined;

/** "Claude Code" for `claude-code`. */
export const clientTitle = (client: string): string => startCase(client);

export const isFolder = (space: string): boolean => space.startsWith(FOLDER);
