// Backing up and restoring go on while the user looks at another page of the library.
import { signal } from '@preact/signals';
import { isRefusal } from '../../../domain/refusal';
import { ask } from '../../../platform/ask';
import { insist } from '../../../platform/insist';
import { readHeader } from '../../../transfer/backup/read';
import { checkBackup, restoreBackup, type CheckedBackup } from '../../../transfer/backup/restore';
import { writeBackup } from '../../../transfer/backup/write';
import { showToast } from '../../components/toast';
import { download } from '../../download';
import { backupWording } from './wording';

type Work = keyof typeof backupWording.value.working;

export const stage = signal<
  | { name: 'idle'; error?: unknown }
  | { name: 'working'; work: Work; percent: number }
  | { name: 'encrypted'; file: File; error?: unknown }
  | { name: 'checked'; backup: CheckedBackup }
>({ name: 'idle' });

const warnOfLeaving = (event: Event): void => event.preventDefault();

async function run(
  work: Work,
  steps: (onProgress: (share: number) => void) => Promise<typeof stage.value>,
): Promise<void> {
  let shown: number | undefined;
  function onProgress(share: number): void {
    const percent = Math.floor(100 * share);
    if (percent !== shown) stage.value = { name: 'working', work, percent: (shown = percent) };
  }
  onProgress(0);
  addEventListener('beforeunload', warnOfLeaving);
  stage.value = await steps(onProgress).catch((error: unknown) => ({ name: 'idle', error }));
  removeEventListener('beforeunload', warnOfLeaving);
}

export const backUp = (passphrase?: string): Promise<void> =>
  run('writing', async (onProgress) => {
    // Not `insist`: a batch whose answer was lost must not be skipped.
    download(await writeBackup(ask, { passphrase, onProgress }), 'backup', 'keepsake');
    // On a full disk the date cannot be noted, and the file is good all the same.
    await insist('noteBackup', {}).catch(console.warn);
    showToast(backupWording.value.saved);
    return { name: 'idle' };
  });

export const check = (file: File, passphrase?: string): Promise<void> =>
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
    await restoreBackup(insist, backup, onProgress);
    showToast(backupWording.value.restored);
    return { name: 'idle' };
  });
