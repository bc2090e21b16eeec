// Backup requests, for extension pages only. The page reads and writes the file; the engine handles records in batches.
import { backupHeadSchema, backupRecordSchema } from '../backup';
import { z } from '../zod';

const nothing = z.object({});

export const backupRequests = {
  /** How long to wait before starting. A backup ends every Undo, because tombstones in a file cannot be taken back. */
  undoTimeLeft: nothing,
  startBackup: nothing,
  continueBackup: z.object({ token: z.string() }),
  /** Records that the file was handed to the browser for download. */
  noteBackup: nothing,
  /** Each step of a restore is safe to repeat. */
  startRestore: z.object({ head: backupHeadSchema }),
  restoreRecords: z.object({ retriever: z.string(), records: z.array(backupRecordSchema) }),
  /** Repeat this request until `isDone` is true. */
  finishRestore: z.object({ head: backupHeadSchema }),
};

export interface BackupStatus {
  backedUpAt?: number;
  /** The store is large and has no recent backup. */
  isBackupDue: boolean;
  isRestoreUnfinished: boolean;
}

export interface BackupReplies {
  /** In milliseconds. */
  undoTimeLeft: number;
  startBackup: { token: string; records: number };
  /** Records as JSON. Empty when the backup is complete. */
  continueBackup: string[];
  noteBackup: void;
  startRestore: void;
  restoreRecords: void;
  finishRestore: { isDone: boolean };
}
