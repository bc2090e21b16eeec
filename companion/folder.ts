import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';

const FOLDER_NAME = '.keepsake';

export const companionFolderIn = (home: string): string => join(home, FOLDER_NAME);

/**
 * An installed copy uses the folder that it is in, because browsers and clients may start it with different
 * environments.
 */
export function ownFolder(): string {
  const here = dirname(process.argv[1]!);
  return basename(here) === FOLDER_NAME ? here : companionFolderIn(homedir());
}
