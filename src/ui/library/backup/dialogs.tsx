import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CheckedBackup } from '../../../transfer/backup/restore';
import { Dialog } from '../../components/dialog';
import { ErrorLine } from '../../components/error-line';
import { Field, Switch } from '../../components/field';
import { formatDay } from '../../format';
import { PassphraseField, useNewPassphrase } from '../../lock/passphrase-fields';
import { lockWording } from '../../lock/wording';
import { backUp, check, restore, stage } from './run';
import { backupWording } from './wording';

/** A dialog also closes after it has started the next stage, and must not reset that stage. */
const leaving = (name: typeof stage.value.name) => (): void => {
  if (stage.value.name === name) stage.value = { name: 'idle' };
};

export function BackUpDialog({ onClose }: { onClose(): void }): JSX.Element {
  const words = backupWording.value;
  const [isEncrypted, setEncrypted] = useState(true);
  // If the switch had the focus, typing a space in the passphrase would turn encryption off.
  const { fields, passphrase } = useNewPassphrase({ takesFocus: true });
  return (
    <Dialog
      title={words.backUpRow}
      action={words.backUp}
      isIncomplete={isEncrypted && !passphrase}
      onSubmit={async () => void backUp(isEncrypted ? passphrase : undefined)}
      onClose={onClose}
    >
      <Field label={words.encrypt} hint={isEncrypted ? words.encryptedHint : words.plainHint}>
        <Switch isOn={isEncrypted} onChange={setEncrypted} />
      </Field>
      {isEncrypted && fields}
    </Dialog>
  );
}

export function OpenDialog({ file, error }: { file: File; error?: unknown }): JSX.Element {
  const words = backupWording.value;
  const [passphrase, setPassphrase] = useState('');
  return (
    <Dialog
      title={words.isEncrypted}
      action={words.open}
      isIncomplete={!passphrase}
      onSubmit={async () => void check(file, passphrase)}
      onClose={leaving('encrypted')}
    >
      <PassphraseField label={lockWording.value.passphrase} value={passphrase} onInput={setPassphrase} />
      <ErrorLine error={error} />
    </Dialog>
  );
}

export function RestoreDialog({ backup }: { backup: CheckedBackup }): JSX.Element {
  const words = backupWording.value;
  return (
    <Dialog
      title={words.confirm}
      action={words.restore}
      onSubmit={async () => void restore(backup)}
      onClose={leaving('checked')}
    >
      <p>{words.holds(formatDay(backup.head.at), backup.head.counts)}</p>
      <p class="faint">{words.merges}</p>
    </Dialog>
  );
}
