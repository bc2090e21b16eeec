import type { JSX } from 'preact';
import { ask } from '../../../platform/ask';
import { Dialog } from '../../components/dialog';
import { showToast } from '../../components/toast';
import { settingsWording } from './wording';

export function EraseDialog({ reason, onClose }: { reason?: string; onClose(): void }): JSX.Element {
  const words = settingsWording.value;
  return (
    <Dialog
      title={words.eraseTitle}
      action={words.erase}
      isDestructive
      onSubmit={() => ask('eraseEverything', {}).then(() => showToast(words.erased))}
      onClose={onClose}
    >
      {reason && <p>{reason}</p>}
      <p class="faint">{words.eraseWarning}</p>
    </Dialog>
  );
}
