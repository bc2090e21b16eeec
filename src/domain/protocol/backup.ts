// Backups, for our own pages only. They write and read the file; the engine gives and takes its records in batches.
import { backupHeadSchema, backupRecordSchema } from '../backup';
import { z } from '../zod';

const nothing = z.object({});

export const backupRequests = {
  /** How long a backup should wait. Starting one ends every Undo, since no file can give back its tombstones. */
  undoTimeLeft: nothing,
  startBackup: nothing,
  continueBackup: z.object({ token: z.string() }),
  /** The file has been handed to the browser. */
  noteBackup: nothing,
  /** Each step of a restore may be repeated. */
  startRestore: z.object({ head: backupHeadSchema }),
  restoreRecords: z.object({ retriever: z.string(), records: z.array(backupRecordSchema) }),
  /** To be asked again until it is done. */
  finishRestore: z.object({ head: backupHeadSchema }),
};

export interface BackupStatus {
  backedUpAt?: number;
  /** There is much to lose and no recent backup. */
  isBackupDue: boolean;
  isRestoreUnfinished: boolean;
}

export interface BackupReplies {
  /** In milliseconds. */
  undoTimeLeft: number;
  startBackup: { token: string; records: number };
  /** Records as JSON. None at the end. */
  continueBackup: string[];
  noteBackup: void;
  startRestore: void;
  restoreRecords: void;
  finishRestore: { isDone: boolean };
}
