import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';

const FOLDER_NAME = '.keepsake';

export const folderIn = (home: string): string => join(home, FOLDER_NAME);

/** The installed copy goes by where it lies, since a browser and a client may each give it another environment. */
export function ownFolder(): string {
  const here = dirname(process.argv[1]!);
  return basename(here) === FOLDER_NAME ? here : folderIn(homedir());
}
