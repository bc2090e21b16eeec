// The state of a backup or restore. It is kept outside the components, so the work continues on other library pages.
import { signal } from '@preact/signals';
import { delay } from 'es-toolkit';
import { isRefusal } from '../../../domain/refusal';
import { UNDO_MS } from '../../../domain/time';
import { ask } from '../../../platform/ask';
import { askWithRetry } from '../../../platform/ask-with-retry';
import { readHeader } from '../../../transfer/backup/read';
import { checkBackup, restoreBackup, type CheckedBackup } from '../../../transfer/backup/restore';
import { writeBackup, type BackupOptions } from '../../../transfer/backup/write';
import { showToast } from '../../components/toast';
import { download } from '../../download';
import { warnBeforeLeaving } from '../../warn-before-leaving';
import { backupWording } from './wording';

const POLL_MS = 1000;

type Work = keyof typeof backupWording.value.working;

export const backupStage = signal<
  | { name: 'idle'; error?: unknown }
  | { name: 'working'; work: Work; percent: number }
  | { name: 'encrypted'; file: File; error?: unknown }
  | { name: 'checked'; backup: CheckedBackup }
>({ name: 'idle' });

warnBeforeLeaving(() => backupStage.value.name === 'working');

async function run(
  work: Work,
  steps: (onProgress: (share: number) => void) => Promise<typeof backupStage.value>,
): Promise<void> {
  let shown: number | undefined;
  function onProgress(share: number): void {
    const percent = Math.floor(100 * share);
    if (percent !== shown) backupStage.value = { name: 'working', work, percent: (shown = percent) };
  }
  onProgress(0);
  backupStage.value = await steps(onProgress).catch((error: unknown) => ({ name: 'idle', error }));
}

/**
 * Waits until no forgetting can be undone, because undoing would not remove it from the backup file. Retries if a new
 * forgetting interrupts the backup.
 */
async function writeAfterUndoPeriod(options: BackupOptions, triesLeft = 3): Promise<Blob> {
  for (let left; (left = await ask('undoTimeLeft', {})) > 0; await delay(Math.min(left, POLL_MS)))
    backupStage.value = { name: 'working', work: 'waiting', percent: Math.floor(100 * (1 - left / UNDO_MS)) };
  backupStage.value = { name: 'working', work: 'writing', percent: 0 };
  // Do not retry single requests: a retry after a lost reply would skip a batch.
  return writeBackup(ask, options).catch((error: unknown) => {
    if (isRefusal(error, 'backup-interrupted') && triesLeft > 1) return writeAfterUndoPeriod(options, triesLeft - 1);
    throw error;
  });
}

export const backUp = (passphrase?: string): Promise<void> =>
  run('writing', async (onProgress) => {
    download(await writeAfterUndoPeriod({ passphrase, onProgress }), 'backup', 'keepsake');
    // Recording the date fails on a full disk, but the backup file is still valid.
    await askWithRetry('noteBackup', {}).catch(console.warn);
    showToast(backupWording.value.saved);
    return { name: 'idle' };
  });

export const checkFile = (file: File, passphrase?: string): Promise<void> =>
  run('checking', async (onProgress) => {
    if (passphrase === undefined && (await readHeader(file)).encryption) return { name: 'encrypted', file };
    try {
      return { name: 'checked', backup: await checkBackup(file, { passphrase, onProgress }) };
    } catch (error) {
      if (isRefusal(error, 'wrong-passphrase')) return { name: 'encrypted', file, error };
      throw error;
    }
  });

export const restore = (backup: CheckedBackup): Promise<void> =>
  run('restoring', async (onProgress) => {
    await restoreBackup(askWithRetry, backup, onProgress);
    showToast(backupWording.value.restored);
    return { name: 'idle' };
  });
