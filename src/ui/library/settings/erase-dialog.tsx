import type { ComponentChildren, JSX } from 'preact';
import { ask } from '../../../platform/ask';
import { Dialog } from '../../components/dialog';
import { showToast } from '../../components/toast';
import { settingsWording } from './wording';

interface EraseDialogProps {
  reason?: string;
  /** Runs before erasing. If it fails, nothing is erased. */
  beforeErase?(): Promise<unknown>;
  onClose(): void;
  children?: ComponentChildren;
}

export function EraseDialog({ reason, beforeErase, onClose, children }: EraseDialogProps): JSX.Element {
  const words = settingsWording.value;
  async function erase(): Promise<void> {
    await beforeErase?.();
    await ask('eraseEverything', {});
    showToast(words.erased);
  }
  return (
    <Dialog title={words.eraseTitle} action={words.erase} isDestructive onSubmit={erase} onClose={onClose}>
      {reason && <p>{reason}</p>}
      <p class="faint">{words.eraseWarning}</p>
      {children}
    </Dialog>
  );
}
