import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** The default folders of sync tools: a parent folder relative to home, and a pattern for names in it. */
const DEFAULT_FOLDERS: [parent: string, name: RegExp][] = [
  ['', /^(Dropbox|OneDrive|Nextcloud|ownCloud|iCloudDrive|Nutstore|坚果云|Sync$)/],
  ['Library/CloudStorage', /^[^.]/],
  ['Library/Mobile Documents', /^com~apple~CloudDocs$/],
];

export async function suggestFolders(): Promise<string[]> {
  const found = DEFAULT_FOLDERS.map(async ([parent, usual]) => {
    const entries = await readdir(join(homedir(), parent), { withFileTypes: true }).catch(() => []);
    return entries
      .filter((entry) => !entry.isFile() && usual.test(entry.name))
      .map(({ name }) => join(homedir(), parent, name));
  });
  return (await Promise.all(found)).flat();
}
