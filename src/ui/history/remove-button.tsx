import { Trash } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../platform/ask';
import { IconButton } from '../components/button';
import { Dialog } from '../components/dialog';
import { showUndoToast, withToast } from '../components/toast';
import { offerTraces } from '../forgetting/offer';
import { historyWording, type RemovalMode } from './wording';

export function RemoveButton({ chat, onRemoved }: { chat: string; onRemoved(): void }): JSX.Element {
  const words = historyWording.value;
  const [reach, setReach] = useState<RemovalMode>();

  async function remove(chosen: RemovalMode): Promise<void> {
    const removed = await ask('removeChat', { chat, reach: chosen });
    showUndoToast(words.removed, removed);
    void withToast(offerTraces(removed));
    onRemoved();
  }

  return (
    <>
      <IconButton icon={Trash} label={words.removeChat} onClick={() => setReach('words')} />
      {reach && (
        <Dialog
          title={words.removeChat}
          action={words.remove}
          isDestructive
          onSubmit={() => remove(reach)}
          onClose={() => setReach(undefined)}
        >
          {Object.entries(words.removalModes).map(([option, [label, hint]]) => (
            <label class="reach">
              <input
                type="radio"
                name="reach"
                checked={option === reach}
                onChange={() => setReach(option as RemovalMode)}
              />
              {label}
              <span class="caption">{hint}</span>
            </label>
          ))}
          <p class="faint">{words.removeWarning}</p>
        </Dialog>
      )}
    </>
  );
}
