import type { JSX } from 'preact';
import type { CheckedBackup } from '../../../transfer/backup/restore';
import { Dialog } from '../../components/dialog';
import { formatDay } from '../../format';
import { DecryptDialog, useEncryption } from '../encrypted-files';
import { backUp, backupStage, checkFile, restore } from './run';
import { backupWording } from './wording';

/** A dialog also closes after it has started the next stage, and must not reset that stage. */
const resetIfStill = (name: typeof backupStage.value.name) => (): void => {
  if (backupStage.value.name === name) backupStage.value = { name: 'idle' };
};

export function BackUpDialog({ onClose }: { onClose(): void }): JSX.Element {
  const words = backupWording.value;
  // The passphrase field takes the focus. If the switch had it, typing a space in the passphrase would turn encryption off.
  const { fields, passphrase, isIncomplete } = useEncryption(words, true);
  return (
    <Dialog
      title={words.backUpRow}
      action={words.backUp}
      isIncomplete={isIncomplete}
      onSubmit={async () => void backUp(passphrase)}
      onClose={onClose}
    >
      {fields}
    </Dialog>
  );
}

export const OpenDialog = ({ file, error }: { file: File; error?: unknown }): JSX.Element => (
  <DecryptDialog
    title={backupWording.value.isEncrypted}
    error={error}
    onSubmit={async (passphrase) => void checkFile(file, passphrase)}
    onClose={resetIfStill('encrypted')}
  />
);

export function RestoreDialog({ backup }: { backup: CheckedBackup }): JSX.Element {
  const words = backupWording.value;
  return (
    <Dialog
      title={words.confirm}
      action={words.restore}
      onSubmit={async () => void restore(backup)}
      onClose={resetIfStill('checked')}
    >
      <p>{words.holds(formatDay(backup.head.at), backup.head.counts)}</p>
      <p class="faint">{words.merges}</p>
    </Dialog>
  );
}
