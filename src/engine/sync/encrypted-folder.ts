// A sync folder as seen with one code: only that code's files, grouped by bucket and decrypted.
import { groupBy, mapValues, memoize } from 'es-toolkit';
import { SyncError, type SyncFolder, type ListedFile } from '../../domain/sync';
import { isPlaceholder } from '../../domain/sync-file-name';
import { shortHash } from '../../text/hash';
import { keysOf, type SyncKeys } from '../../transfer/sync/code';
import { decryptFile, encryptFile, type FileContent } from '../../transfer/sync/file';
import { createName, END_BUCKET, labelOf, SYNC_FORMAT, type FileLabel } from '../../transfer/sync/names';

export type SyncFile = ListedFile & FileLabel;

export interface LoadedSyncFile extends SyncFile {
  /** Absent if decryption failed, as it does for a half-written file. */
  content?: FileContent;
  /** The file could not be read at all, so it may be undamaged. */
  isUnavailable?: boolean;
}

export interface FolderListing {
  files: SyncFile[];
  byBucket: Record<number, SyncFile[]>;
  stamps: Record<number, string>;
  /** The reason why nothing may be written. */
  blockedBy?: 'ended' | 'too-new';
}

/** A hash of the file names and sizes. Empty if there are no files. */
export function stampOf(files: ListedFile[]): string {
  const lines = files.map(({ name, size }) => `${name}/${size}`).toSorted();
  return files.length > 0 ? shortHash(lines.join('/')) : '';
}

export class EncryptedFolder {
  private readonly labelOf = memoize((name: string) => labelOf(this.keys, name));

  private constructor(
    private readonly folder: SyncFolder,
    private readonly keys: SyncKeys,
  ) {}

  static async open(folder: SyncFolder, code: string): Promise<EncryptedFolder> {
    return new EncryptedFolder(folder, await keysOf(code));
  }

  async list(): Promise<FolderListing> {
    const files = (await this.folder.list()).flatMap((file) => {
      const label = this.labelOf(file.name);
      return label ? { ...file, ...label } : [];
    });
    const byBucket = groupBy(files, ({ bucket }) => bucket);
    const isTooNew = files.some(({ format }) => format > SYNC_FORMAT);
    const blockedBy = byBucket[END_BUCKET] ? 'ended' : isTooNew ? 'too-new' : undefined;
    return { files, byBucket, stamps: mapValues(byBucket, stampOf), blockedBy };
  }

  async read(files: SyncFile[]): Promise<LoadedSyncFile[]> {
    const read: LoadedSyncFile[] = [];
    for (const file of files) {
      const bytes = isPlaceholder(file.name) ? undefined : await this.folder.read(file.name).catch(ignoreFileError);
      read.push(
        bytes ? { ...file, content: await decryptFile(this.keys, file.id, bytes) } : { ...file, isUnavailable: true },
      );
    }
    return read;
  }

  /** Reads the file back to verify it, because the files that it replaces are deleted next. */
  async write(bucket: number, content: FileContent): Promise<SyncFile> {
    const { id, name } = createName(this.keys, bucket);
    const bytes = await encryptFile(this.keys, id, content);
    await this.folder.write(name, bytes);
    const stored = await this.folder.read(name);
    if (stored?.length !== bytes.length || stored.some((byte, i) => byte !== bytes[i])) {
      await this.folder.delete(name);
      throw new SyncError('folder-failed');
    }
    return { id, name, bucket, format: SYNC_FORMAT, size: bytes.length };
  }

  async delete(files: SyncFile[]): Promise<void> {
    for (const { name } of files) await this.folder.delete(name);
  }

  /** Deletes this code's files. An end marker stays, or the other browsers would fill the folder again. */
  async end(): Promise<void> {
    const { files, blockedBy } = await this.list();
    const mark = (): Promise<unknown> => this.folder.write(createName(this.keys, END_BUCKET).name, Uint8Array.of(0));
    const others = files.filter(({ bucket }) => bucket !== END_BUCKET);
    // In a full folder, the marker fits only after the other files are deleted.
    const isMarked =
      blockedBy === 'ended' ||
      (await mark().then(
        () => true,
        () => false,
      ));
    await this.delete(others);
    if (!isMarked) await mark();
  }
}

/** Ignores an error that affects only one file, and rethrows any other. */
function ignoreFileError(error: unknown): undefined {
  if (error instanceof SyncError && ['folder-denied', 'folder-failed'].includes(error.problem)) return undefined;
  throw error;
}
