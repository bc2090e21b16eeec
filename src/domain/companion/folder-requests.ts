// The extension's requests for files in a sync folder. The files are encrypted, and sent in parts that fit a message.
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
  /** Sorted by name. `unless` is the stamp of a listing that the extension already has. */
  listFiles: z.object({ path, after: z.string(), unless: z.string().optional() }),
  readFile: file.extend({ offset }),
  /** The file gets its final name only when the last part is written. */
  writeFile: file.extend({ offset, base64: z.base64(), isLast: z.boolean() }),
  deleteFile: file,
};

export type OrProblem<Value> = Value | { problem: FolderProblem };

export interface FolderReplies {
  suggestFolders: string[];
  /** `files` is absent if the stamp equals `unless`. */
  listFiles: OrProblem<{ stamp: string; files?: ListedFile[]; hasMore?: boolean }>;
  /** The last part of a file is shorter than `PART_BYTES`. `base64` is absent if the file does not exist. */
  readFile: OrProblem<{ base64?: string }>;
  writeFile: OrProblem<object>;
  deleteFile: OrProblem<object>;
}
