// The passphrase forms for backups and packs.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../components/dialog';
import { ErrorLine } from '../components/error-line';
import { Field, Switch } from '../components/field';
import type { Closable } from '../components/use-dialog';
import { PassphraseField, useNewPassphrase } from '../lock/passphrase-fields';
import { lockWording } from '../lock/wording';
import { backupWording } from './backup/wording';

interface Encryption {
  fields: JSX.Element;
  /** Undefined if encryption is off. */
  passphrase?: string;
  /** Encryption is on, but there is no valid passphrase yet. */
  isIncomplete: boolean;
}

/** A switch for encryption, which starts on, and the fields for a new passphrase. */
export function useEncryption(hints: { encryptedHint: string; plainHint: string }, takesFocus = false): Encryption {
  const [isOn, setOn] = useState(true);
  const { fields, passphrase } = useNewPassphrase({ takesFocus });
  return {
    fields: (
      <>
        <Field label={backupWording.value.encrypt} hint={isOn ? hints.encryptedHint : hints.plainHint}>
          <Switch isOn={isOn} onChange={setOn} />
        </Field>
        {isOn && fields}
      </>
    ),
    passphrase: isOn ? passphrase : undefined,
    isIncomplete: isOn && !passphrase,
  };
}

interface DecryptDialogProps extends Closable {
  title: string;
  /** The error of an earlier attempt. */
  error?: unknown;
  onSubmit(passphrase: string): Promise<void>;
}

export function DecryptDialog({ error, onSubmit, ...dialog }: DecryptDialogProps): JSX.Element {
  const [passphrase, setPassphrase] = useState('');
  return (
    <Dialog
      action={backupWording.value.open}
      isIncomplete={!passphrase}
      onSubmit={() => onSubmit(passphrase)}
      {...dialog}
    >
      <PassphraseField label={lockWording.value.passphrase} value={passphrase} onInput={setPassphrase} />
      <ErrorLine error={error} />
    </Dialog>
  );
}
