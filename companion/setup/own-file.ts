// Files that the companion writes. Once the user has changed or replaced one, it is theirs.
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeFileSync } from 'atomically';
import { addToReceipt, missingPaths, readReceipt } from './receipt';
import { removeFiles } from './remove';
import type { Finding } from './report';
import type { System } from './system';
import { wording } from './wording';

export interface OwnFile {
  path: string;
  content: string;
  mode?: number;
  /** The part that differs between installs. It is ignored when the receipt has no hash for the file. */
  varies?: RegExp;
}

/** A file that is known only from the receipt has no expected content. */
type KnownFile = Pick<OwnFile, 'path'> & Partial<OwnFile>;

export const jsonFile = (path: string, value: object, varies?: RegExp): OwnFile => ({
  path,
  content: `${JSON.stringify(value, null, 2)}\n`,
  varies,
});

export const isWritten = ({ path, content }: OwnFile): boolean =>
  existsSync(path) && readFileSync(path, 'utf8') === content;

const hashEntry = (path: string, content: string): string =>
  `${createHash('sha256').update(content).digest('hex')} ${path}`;

function isUsers(system: System, { path, content, varies }: KnownFile): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return false;
  // `install` never makes a symlink or a folder here.
  if (!stats.isFile()) return true;
  const found = readFileSync(path, 'utf8');
  if (found === content) return false;
  const hashes = readReceipt(system).hashes.filter((entry) => entry.endsWith(` ${path}`));
  if (hashes.length > 0) return !hashes.includes(hashEntry(path, found));
  return !varies || found.replace(varies, '') !== content?.replace(varies, '');
}

export function overwriteFile(system: System, { path, content, mode = 0o644 }: OwnFile): void {
  addToReceipt(system, { files: [path], hashes: [hashEntry(path, content)], made: missingPaths(dirname(path)) });
  writeFileSync(path, content, { mode, timeout: 0 });
}

/** Throws, and writes nothing, if that would change a file of the user's. */
export function writeOwnFiles(system: System, files: OwnFile[]): void {
  const users = files.filter((file) => isUsers(system, file));
  const taken = users.filter((file) => !isWritten(file));
  if (taken.length > 0) throw new Error(taken.map(({ path }) => wording.notReplaced(path)).join(' '));
  for (const file of files) if (!users.includes(file)) overwriteFile(system, file);
}

/** Returns a note for each file that was kept because it is the user's. */
export function removeOwnFiles(system: System, files: KnownFile[]): Finding[] {
  const users = files.filter((file) => isUsers(system, file));
  removeFiles(files.filter((file) => !users.includes(file)).map(({ path }) => path));
  return users.map(({ path }) => ({ note: wording.kept(path) }));
}
