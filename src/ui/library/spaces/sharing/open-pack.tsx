import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Pack } from '../../../../domain/pack';
import type { PackPreview, ShareRow } from '../../../../domain/protocol/sharing';
import { isRefusal } from '../../../../domain/refusal';
import { ask } from '../../../../platform/ask';
import { readPack } from '../../../../transfer/pack/file';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { ErrorLine } from '../../../components/error-line';
import { onFileChosen } from '../../../file-chosen';
import { PassphraseField } from '../../../lock/passphrase-fields';
import { lockWording } from '../../../lock/wording';
import { backupWording } from '../../backup/wording';
import { SettingRow } from '../../settings/setting';
import type { Closable } from '../row';
import { AcceptDialog } from './accept-dialog';
import { sharingWording } from './wording';

function PassphraseDialog({
  onSubmit,
  onClose,
}: Closable & { onSubmit(passphrase: string): Promise<void> }): JSX.Element {
  const [passphrase, setPassphrase] = useState('');
  return (
    <Dialog
      title={sharingWording.value.isEncrypted}
      action={backupWording.value.open}
      isIncomplete={!passphrase}
      onSubmit={() => onSubmit(passphrase)}
      onClose={onClose}
    >
      <PassphraseField label={lockWording.value.passphrase} value={passphrase} onInput={setPassphrase} />
    </Dialog>
  );
}

export function OpenPack({ shares }: { shares: ShareRow[] }): JSX.Element {
  const words = sharingWording.value;
  const picker = useRef<HTMLInputElement>(null);
  const [encrypted, setEncrypted] = useState<File>();
  const [opened, setOpened] = useState<{ pack: Pack; preview: PackPreview }>();
  const [error, setError] = useState<unknown>();

  async function open(file: File, passphrase?: string): Promise<void> {
    const pack = await readPack(file, passphrase);
    setOpened({ pack, preview: await ask('previewPack', { pack }) });
  }

  function choose(file: File): void {
    setError(undefined);
    open(file).catch((refusal: unknown) =>
      isRefusal(refusal, 'wrong-passphrase') ? setEncrypted(file) : setError(refusal),
    );
  }

  return (
    <div class="stack">
      <SettingRow label={words.open} hint={words.openHint}>
        <Button onClick={() => picker.current!.click()}>{words.choosePack}</Button>
        <input ref={picker} type="file" name="pack" hidden onChange={onFileChosen(choose)} />
      </SettingRow>
      <ErrorLine error={error} />
      {encrypted && (
        <PassphraseDialog
          onSubmit={(passphrase) => open(encrypted, passphrase)}
          onClose={() => setEncrypted(undefined)}
        />
      )}
      {opened && !encrypted && (
        <AcceptDialog
          {...opened}
          hasNamesake={shares.some(({ name }) => name === opened.preview.name)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}
