// The menu actions for an account or a space, and their dialogs.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RequestOf } from '../../../domain/protocol';
import { ask } from '../../../platform/ask';
import type { ExportFormat } from '../../../transfer/export/memories';
import { Dialog } from '../../components/dialog';
import { Field, optionsOf, Select, type Options } from '../../components/field';
import { showToast, withToast } from '../../components/toast';
import type { Closable } from '../../components/use-dialog';
import { offerTraces } from '../../forgetting/offer';
import { commonWording } from '../../wording';
import { downloadMemories, FORMAT_NAMES } from '../backup/export';
import { backupWording } from '../backup/wording';
import { NameField } from './name-field';
import type { RowAction } from './menu-row';
import { spacesWording } from './wording';

/** One space, or a whole account if `space` is absent. */
type AccountOrSpace = RequestOf<'eraseScope'>;
type Rename = (name: string) => Promise<unknown>;

function RenameDialog({ from, save, onClose }: Closable & { from: string; save: Rename }): JSX.Element {
  const words = spacesWording.value;
  const [name, setName] = useState(from);
  return (
    <Dialog title={words.rename} action={commonWording.value.save} onSubmit={() => save(name)} onClose={onClose}>
      <NameField hint={words.nameHint} value={name} onInput={setName} />
    </Dialog>
  );
}

export const renameAction = (from: string, save: Rename): RowAction => ({
  label: spacesWording.value.rename,
  dialog: (closable) => <RenameDialog from={from} save={save} {...closable} />,
});

export function LinkDialog({
  name,
  owner,
  others,
  onClose,
}: Closable & { name: string; owner: string; others: Options<string> }): JSX.Element {
  const words = spacesWording.value;
  const [other, setOther] = useState(others[0]![0]);
  const link = (): Promise<void> => ask('linkAccounts', { owner, other }).then(() => showToast(words.linked));
  return (
    <Dialog title={words.linkTitle(name)} action={words.link} onSubmit={link} onClose={onClose}>
      <Field label={words.linkWith}>
        <Select value={other} options={others} onChange={setOther} />
      </Field>
      <p class="faint">{words.linkWarning}</p>
    </Dialog>
  );
}

function ExportDialog({ name, target, onClose }: Closable & { name: string; target: AccountOrSpace }): JSX.Element {
  const words = spacesWording.value;
  const [format, setFormat] = useState<ExportFormat>('md');
  return (
    <Dialog
      title={words.exportTitle(name)}
      action={words.export}
      onSubmit={() => downloadMemories(format, target)}
      onClose={onClose}
    >
      <Field label={words.format} hint={backupWording.value.exportHint}>
        <Select value={format} options={optionsOf(FORMAT_NAMES)} onChange={setFormat} />
      </Field>
    </Dialog>
  );
}

export const exportAction = (name: string, target: AccountOrSpace): RowAction => ({
  label: spacesWording.value.export,
  dialog: (closable) => <ExportDialog name={name} target={target} {...closable} />,
});

export function eraseAction(name: string, target: AccountOrSpace, countsText: string): RowAction {
  const words = spacesWording.value;
  async function erase(): Promise<void> {
    void withToast(offerTraces(await ask('eraseScope', target)));
    showToast(words.erased);
  }
  return {
    label: words.erase,
    dialog: (closable) => (
      <Dialog isDestructive title={words.eraseTitle(name)} action={words.erase} onSubmit={erase} {...closable}>
        <p>{countsText}</p>
        <p class="faint">{words.eraseWarning}</p>
      </Dialog>
    ),
  };
}
