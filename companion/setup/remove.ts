// Folders are never removed recursively, because users may have put their own files in them.
import { existsSync, lstatSync, readdirSync, rmdirSync, rmSync } from 'node:fs';

export function removeFiles(paths: string[]): void {
  for (const path of paths) rmSync(path, { force: true });
}

export function removeIfEmpty(folders: string[]): void {
  for (const folder of folders.toSorted((a, b) => b.length - a.length))
    if (existsSync(folder) && lstatSync(folder).isDirectory() && readdirSync(folder).length === 0) rmdirSync(folder);
}
