import { Trash } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../platform/ask';
import { IconButton } from '../components/button';
import { Dialog } from '../components/dialog';
import { perform, showUndoToast } from '../components/toast';
import { offerTraces } from '../forgetting/offer';
import { historyWording, type Reach } from './wording';

export function RemoveButton({ chat, onRemoved }: { chat: string; onRemoved(): void }): JSX.Element {
  const words = historyWording.value;
  const [reach, setReach] = useState<Reach>();

  async function remove(chosen: Reach): Promise<void> {
    const removed = await ask('removeChat', { chat, reach: chosen });
    showUndoToast(words.removed, removed);
    void perform(offerTraces(removed));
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
          {Object.entries(words.reaches).map(([option, [label, hint]]) => (
            <label class="reach">
              <input type="radio" name="reach" checked={option === reach} onChange={() => setReach(option as Reach)} />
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
