// The extension's requests for the files of a sync folder. They are ciphertext, in parts that fit a native message.
import type { FolderProblem, ListedFile } from '../sync';
import { SYNC_FILE_NAME } from '../sync-file-name';
import { z } from '../zod';

export const PART_BYTES = 512 * 1024;

/** The folder that the user chose. The files are in Keepsake's own subfolder of it. */
const path = z.string().max(4096);
const file = z.object({ path, name: z.string().max(255).regex(SYNC_FILE_NAME) });
const offset = z.int().min(0);

export const folderRequests = {
  suggestFolders: z.object({}),
  /** In the order of their names. `unless` is the stamp of a list that the extension has already. */
  listFiles: z.object({ path, after: z.string(), unless: z.string().optional() }),
  readFile: file.extend({ offset }),
  /** The file gets its name with the last part. */
  writeFile: file.extend({ offset, base64: z.base64(), isLast: z.boolean() }),
  deleteFile: file,
};

export type OrProblem<Value> = Value | { problem: FolderProblem };

export interface FolderReplies {
  suggestFolders: string[];
  /** No files if the stamp is `unless`. */
  listFiles: OrProblem<{ stamp: string; files?: ListedFile[]; hasMore?: boolean }>;
  /** Shorter than a part at the end of the file, and absent if there is no such file. */
  readFile: OrProblem<{ base64?: string }>;
  writeFile: OrProblem<object>;
  deleteFile: OrProblem<object>;
}
