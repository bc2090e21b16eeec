import type { UseCases } from '../context';
import { undoTimeLeft } from '../removal/undo-snapshots';
import { continueBackup, startBackup } from './back-up';
import { noteBackup } from './reminder';
import { finishRestore, restoreRecords, startRestore } from './restore';

export const backupHandlers = {
  undoTimeLeft: async (context) => undoTimeLeft(await context.state(), context.clock()),
  startBackup,
  continueBackup,
  noteBackup,
  startRestore,
  restoreRecords,
  finishRestore,
} satisfies UseCases;
