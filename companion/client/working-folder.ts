import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';

/** Resolves a linked Git worktree to its main checkout, but only if that checkout lists the worktree. */
function mainCheckout(root: string): string {
  try {
    const link = join(root, '.git');
    const entry = resolve(root, readFileSync(link, 'utf8').replace('gitdir:', '').trim());
    const isListed = realpathSync(resolve(entry, readFileSync(join(entry, 'gitdir'), 'utf8').trim())) === link;
    const repository = realpathSync(dirname(dirname(entry)));
    return isListed && basename(repository) === '.git' ? dirname(repository) : root;
  } catch {
    return root;
  }
}

/**
 * The folder that identifies a client's space: the repository root, or the folder itself outside a repository.
 * Undefined for the home and root folders, where programs without a working folder are started.
 */
export function workingFolder(start: string, home: string = homedir()): string | undefined {
  const [folder, realHome] = [start, home].map((path) => (existsSync(path) ? realpathSync.native(path) : path));
  const isTop = (path: string): boolean => path === realHome || path === dirname(path);
  for (let path = folder!; !isTop(path); path = dirname(path))
    if (existsSync(join(path, '.git'))) return mainCheckout(path);
  return isTop(folder!) ? undefined : folder;
}
