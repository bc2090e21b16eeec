import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Kind } from '../../domain/claim';
import type { MemoryRow } from '../../domain/memory';
import { ask } from '../../platform/ask';
import { Dialog } from '../components/dialog';
import { optionsOf, type Options } from '../components/field';
import { Pills } from '../components/pills';
import { showToast } from '../components/toast';
import { commonWording } from '../wording';
import { AccountField } from './account-field';
import { memoryWording } from './wording';

function submitOnEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  (event.target as HTMLTextAreaElement).form!.requestSubmit();
}

/** Edits `memory`, or without one adds a new memory. */
export function WriteDialog({ memory, onClose }: { memory?: MemoryRow; onClose(): void }): JSX.Element {
  const words = memoryWording.value;
  const [text, setText] = useState(memory?.text ?? '');
  const [kind, setKind] = useState(memory?.kind);
  const kinds: Options<Kind | undefined> = optionsOf(words.kinds);

  async function save(): Promise<void> {
    if (!memory) showToast(words.added, await ask('addMemory', { text, kind }));
    else if (text.trim() !== memory.text || kind !== memory.kind)
      showToast(words.edited, await ask('editMemory', { id: memory.id, text, kind }));
  }

  return (
    <Dialog
      title={memory ? words.editTitle : words.addTitle}
      action={commonWording.value.save}
      isIncomplete={!text.trim()}
      onSubmit={save}
      onClose={onClose}
    >
      <textarea
        class="input"
        dir="auto"
        rows={4}
        aria-label={words.text}
        placeholder={words.example}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={submitOnEnter}
      />
      <Pills
        label={words.kind}
        value={kind}
        options={memory ? kinds : [[undefined, words.anyKind], ...kinds]}
        onChange={setKind}
      />
      {!memory && <AccountField label={words.account} />}
    </Dialog>
  );
}
