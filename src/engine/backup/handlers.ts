import type { UseCases } from '../context';
import { continueBackup, startBackup } from './back-up';
import { noteBackup } from './reminder';
import { finishRestore, restoreRecords, startRestore } from './restore';

export const backupHandlers = {
  startBackup,
  continueBackup,
  noteBackup,
  startRestore,
  restoreRecords,
  finishRestore,
} satisfies UseCases;
