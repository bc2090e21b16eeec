import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DeviceStatus } from '../../../domain/protocol/sync';
import { ask } from '../../../platform/ask';
import { Dialog } from '../../components/dialog';
import type { Closable } from '../../components/use-dialog';
import { overview } from '../../overview';
import { commonWording } from '../../wording';
import { EraseDialog } from '../settings/erase-dialog';
import { throwIfProblem } from './throw-if-problem';
import { EraseFolderField, PathField, WideField } from './fields';
import { syncWording } from './wording';

export function ChangeFolderDialog({ from, onClose }: Closable & { from: string }): JSX.Element {
  const [path, setPath] = useState(from);
  return (
    <Dialog
      title={syncWording.value.moveTitle}
      action={commonWording.value.save}
      isIncomplete={!path.trim()}
      onSubmit={() => throwIfProblem(ask('changeFolder', { path }))}
      onClose={onClose}
    >
      <PathField value={path} onInput={setPath} />
    </Dialog>
  );
}

/** Renames this browser, or removes another browser from the list. */
export function DeviceDialog({ device, onClose }: Closable & { device: DeviceStatus }): JSX.Element {
  const words = syncWording.value;
  const { id, isThis } = device;
  const [name, setName] = useState(device.name);
  return (
    <Dialog
      title={isThis ? words.rename : device.name}
      action={isThis ? commonWording.value.save : words.remove}
      isIncomplete={!name.trim()}
      onSubmit={() => ask('changeDevice', isThis ? { id, name, isRemoved: false } : { id, isRemoved: true })}
      onClose={onClose}
    >
      {isThis ? (
        <WideField name="name" label={words.name} value={name} onInput={setName} />
      ) : (
        <p>{words.removeWarning}</p>
      )}
    </Dialog>
  );
}

export function DeleteIncompleteDialog({ onClose }: Closable): JSX.Element {
  const { dropFiles, dropWarning } = syncWording.value;
  return (
    <Dialog
      title={dropFiles}
      action={dropFiles}
      isDestructive
      onSubmit={() => ask('dropUnreadableFiles', {})}
      onClose={onClose}
    >
      <p>{dropWarning}</p>
    </Dialog>
  );
}

export function ResetCodeDialog({ onRenewed, onClose }: Closable & { onRenewed(): void }): JSX.Element {
  const words = syncWording.value;
  return (
    <Dialog
      title={words.renewRow}
      action={words.renew}
      isDestructive
      onSubmit={() => throwIfProblem(ask('renewSyncCode', {})).then(onRenewed)}
      onClose={onClose}
    >
      <p>{words.renewWarning}</p>
    </Dialog>
  );
}

export function StopDialog({ onClose }: Closable): JSX.Element {
  const words = syncWording.value;
  const [erasesFolder, setErasesFolder] = useState(false);
  return (
    <Dialog
      title={words.stop}
      action={words.stop}
      isDestructive={erasesFolder}
      onSubmit={() => throwIfProblem(ask('stopSync', { erasesFolder }))}
      onClose={onClose}
    >
      <p>{words.stopHint}</p>
      <EraseFolderField isOn={erasesFolder} onChange={setErasesFolder} />
    </Dialog>
  );
}

/** Sync is stopped first, because erasing the store also erases the sync code, which is needed to find the files. */
export function EraseWithFolderDialog({ onClose }: Closable): JSX.Element {
  const isSyncing = overview.value.sync !== 'off';
  const [erasesFolder, setErasesFolder] = useState(false);
  const beforeErase = isSyncing ? () => throwIfProblem(ask('stopSync', { erasesFolder })) : undefined;
  return (
    <EraseDialog beforeErase={beforeErase} onClose={onClose}>
      {isSyncing && <EraseFolderField isOn={erasesFolder} onChange={setErasesFolder} />}
    </EraseDialog>
  );
}
