// Sync through a folder that the user's own tool carries between her computers. See docs/sync.md.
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

/** A failure of sync with a cause that the user can be told. */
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
export interface Folder {
  list(): Promise<ListedFile[]>;
  /** Nothing if it is gone. */
  read(name: string): Promise<Uint8Array | undefined>;
  /** The file appears whole or not at all. */
  write(name: string, bytes: Uint8Array): Promise<void>;
  delete(name: string): Promise<void>;
}

export interface Folders {
  open(path: string): Folder;
  /** The folders of sync tools on this computer. */
  suggest(): Promise<string[]>;
}

/** What travels besides memories. */
export const travelsSchema = z.object({ chats: z.boolean(), sent: z.boolean() });
export type Travels = z.infer<typeof travelsSchema>;

/** What the browsers on one folder agree on. Of two values, the one with the higher `revision` stands. */
export const groupSchema = z.object({
  travels: travelsSchema.extend({ revision: z.int() }),
  devices: z.array(z.object({ id: z.string(), name: z.string(), isRemoved: z.boolean(), revision: z.int() })),
});
export type Group = z.infer<typeof groupSchema>;

/** This browser's part in a sync. */
export interface Membership {
  path: string;
  code: string;
  /** After "start again": its files go once everything has been written under the new code. */
  oldCode?: string;
  device: string;
  group: Group;
  /** By device: the time on its clock when it last wrote. */
  heardAt: Record<string, number>;
}

/** What this browser knows of one bucket of the folder. */
export interface BucketState {
  /** The ids of the files whose content this store has taken in. */
  merged: string[];
  /** Stands for the bucket's files when there was last nothing left to do. */
  settled: string;
  /** This store has changed since then. */
  isChanged?: boolean;
  /** It holds words that this store does not keep, which any new tombstone may cover. */
  hasLeftovers?: boolean;
}
