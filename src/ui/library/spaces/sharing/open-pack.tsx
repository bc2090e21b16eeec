import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pack } from '../../../../domain/pack';
import type { PackPreview, ShareRow } from '../../../../domain/protocol/sharing';
import { isRefusal } from '../../../../domain/refusal';
import { ask } from '../../../../platform/ask';
import { readPack } from '../../../../transfer/pack/file';
import { ErrorLine } from '../../../components/error-line';
import { FileButton } from '../../../components/file-button';
import { DecryptDialog } from '../../encrypted-files';
import { SettingRow } from '../../settings/setting';
import { AcceptDialog } from './accept-dialog';
import { sharingWording } from './wording';

export function OpenPack({ shares }: { shares: ShareRow[] }): JSX.Element {
  const words = sharingWording.value;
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
        <FileButton name="pack" label={words.choosePack} onFile={choose} />
      </SettingRow>
      <ErrorLine error={error} />
      {encrypted && (
        <DecryptDialog
          title={words.isEncrypted}
          onSubmit={(passphrase) => open(encrypted, passphrase)}
          onClose={() => setEncrypted(undefined)}
        />
      )}
      {opened && !encrypted && (
        <AcceptDialog
          {...opened}
          isNameTaken={shares.some(({ name }) => name === opened.preview.name)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}
