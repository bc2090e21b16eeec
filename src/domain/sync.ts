// Sync works through a folder that the user's own sync tool copies between computers. See docs/sync.md.
import { z } from './zod';

export type FolderProblem = 'no-companion' | 'folder-missing' | 'folder-denied' | 'folder-full' | 'folder-failed';

export type SyncProblem =
  | FolderProblem
  | 'storage-full'
  | 'too-new'
  | 'ended'
  | 'files-unreadable'
  | 'files-away'
  | 'clocks-differ'
  | 'failed'
  | 'mistyped-code'
  | 'wrong-code'
  | 'not-arrived'
  | 'still-arriving';

/** A sync failure whose cause can be shown to the user. */
export class SyncError extends Error {
  constructor(readonly problem: SyncProblem) {
    super(`Sync failed: ${problem}`);
  }
}

export interface ListedFile {
  name: string;
  size: number;
}

/** Keepsake's files in one folder. Any method may throw a `SyncError`. */
export interface SyncFolder {
  list(): Promise<ListedFile[]>;
  /** Returns undefined if the file does not exist. */
  read(name: string): Promise<Uint8Array | undefined>;
  /** Atomic: the file appears complete or not at all. */
  write(name: string, bytes: Uint8Array): Promise<void>;
  delete(name: string): Promise<void>;
}

export interface SyncFolders {
  open(path: string): SyncFolder;
  /** Returns the folders of the sync tools found on this computer. */
  suggest(): Promise<string[]>;
}

/** What is synced in addition to memories. */
export const syncOptionsSchema = z.object({ chats: z.boolean(), sent: z.boolean() });
export type SyncOptions = z.infer<typeof syncOptionsSchema>;

/** The state shared by all browsers that use one folder. In a merge, the higher `revision` wins. */
export const syncGroupSchema = z.object({
  travels: syncOptionsSchema.extend({ revision: z.int() }),
  devices: z.array(z.object({ id: z.string(), name: z.string(), isRemoved: z.boolean(), revision: z.int() })),
});
export type SyncGroup = z.infer<typeof syncGroupSchema>;

/** This browser's sync configuration. */
export interface SyncMembership {
  path: string;
  code: string;
  /** The previous code, after "Start again". Its files are deleted once everything is written under the new code. */
  oldCode?: string;
  device: string;
  group: SyncGroup;
  /** By device: the time on its clock when it last wrote. */
  heardAt: Record<string, number>;
}

/** What this browser knows about one bucket of the folder. */
export interface BucketState {
  /** The ids of the files that this store has merged. */
  merged: string[];
  /** A hash of the bucket's file list when the bucket was last fully synced. */
  settled: string;
  /** This store has changed the bucket's records since then. */
  isChanged?: boolean;
  /** The bucket has text that this store does not keep. It must be checked again after each new tombstone. */
  hasLeftovers?: boolean;
}
