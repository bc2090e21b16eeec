// Reads and writes Keepsake's files in a subfolder of the user's sync folder. Symlinks to files are never followed.
import { constants, lstatSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, isAbsolute, join } from 'node:path';
import { PART_BYTES } from '../../src/domain/companion/folder-requests';
import { SyncError, type ListedFile } from '../../src/domain/sync';
import { SYNC_FILE_NAME, SYNC_SUBFOLDER } from '../../src/domain/sync-file-name';
import { DAY } from '../../src/domain/time';

const { O_RDONLY, O_WRONLY, O_CREAT, O_EXCL, O_NOFOLLOW = 0 } = constants;
const TEMPORARY_FILE = /^\.[0-9a-f]{48}\.ksync\.tmp$/;

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

const ifExists = <Value>(work: Promise<Value>): Promise<Value | undefined> =>
  work.catch((error: unknown) => (codeOf(error) === 'ENOENT' ? undefined : Promise.reject(error)));

/** The chosen folder is never created, because a missing folder may be on a drive that is not mounted. */
export async function subfolderOf(path: string): Promise<string> {
  const chosen = path.replace(/^~(?=$|[/\\])/, () => homedir());
  if (!isAbsolute(chosen) || !(await stat(chosen)).isDirectory()) throw new SyncError('folder-missing');
  return basename(chosen) === SYNC_SUBFOLDER ? chosen : join(chosen, SYNC_SUBFOLDER);
}

export async function listFiles(folder: string): Promise<ListedFile[]> {
  const files: ListedFile[] = [];
  for (const name of ((await ifExists(readdir(folder))) ?? []).toSorted()) {
    if (!SYNC_FILE_NAME.test(name) && !TEMPORARY_FILE.test(name)) continue;
    // The synchronous call is many times faster, and this runs every few seconds.
    const stats = lstatSync(join(folder, name), { throwIfNoEntry: false });
    if (!stats?.isFile()) continue;
    if (SYNC_FILE_NAME.test(name)) files.push({ name, size: stats.size });
    // A killed host left this temporary file. It may contain text that has since been forgotten.
    else if (Date.now() - stats.mtimeMs > DAY) await deleteFile(folder, name);
  }
  return files;
}

export async function readPart(folder: string, name: string, offset: number): Promise<Buffer | undefined> {
  const file = await ifExists(open(join(folder, name), O_RDONLY | O_NOFOLLOW));
  try {
    const read = await file?.read(Buffer.allocUnsafe(PART_BYTES), 0, PART_BYTES, offset);
    return read?.buffer.subarray(0, read.bytesRead);
  } finally {
    await file?.close();
  }
}

interface Part {
  offset: number;
  bytes: Buffer;
  isLast: boolean;
}

export async function writePart(folder: string, name: string, { offset, bytes, isLast }: Part): Promise<void> {
  const unfinished = join(folder, `.${name}.tmp`);
  await mkdir(folder).catch((error: unknown) => codeOf(error) === 'EEXIST' || Promise.reject(error));
  const file = await open(unfinished, O_WRONLY | O_NOFOLLOW | (offset === 0 ? O_CREAT | O_EXCL : 0));
  try {
    try {
      const { bytesWritten } = await file.write(bytes, 0, bytes.length, offset);
      if (bytesWritten < bytes.length) throw new SyncError('folder-full');
      // Flush to disk, because the files that this one replaces are deleted next.
      if (isLast) await file.sync();
    } finally {
      await file.close();
    }
    if (isLast) await rename(unfinished, join(folder, name));
  } catch (error) {
    await rm(unfinished, { force: true });
    throw error;
  }
}

export const deleteFile = (folder: string, name: string): Promise<void> => rm(join(folder, name), { force: true });
