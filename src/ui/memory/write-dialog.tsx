import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Kind } from '../../domain/claim';
import type { MemoryRow } from '../../domain/memory';
import type { MemoryFilter } from '../../domain/protocol/library';
import { ask } from '../../platform/ask';
import { Dialog } from '../components/dialog';
import { optionsOf, type Options } from '../components/field';
import { Pills } from '../components/pills';
import { showToast } from '../components/toast';
import { commonWording } from '../wording';
import { MemoryContext } from './context';
import { ScopeFields } from './scope-fields';
import { ownScopeFor } from './scopes';
import { memoryWording } from './wording';

function submitOnEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  (event.target as HTMLTextAreaElement).form!.requestSubmit();
}

interface WriteDialogProps {
  memory?: MemoryRow;
  /** The filter of the current list. It gives a new memory its initial account, space and kind. */
  filter?: MemoryFilter;
  onClose(): void;
}

/** Edits `memory`, or adds a new memory if `memory` is absent. */
export function WriteDialog({ memory, filter = {}, onClose }: WriteDialogProps): JSX.Element {
  const words = memoryWording.value;
  const [text, setText] = useState(memory?.text ?? '');
  const [kind, setKind] = useState(memory?.kind ?? filter.kind);
  const [scope, setScope] = useState(() => ownScopeFor(filter));
  const kinds: Options<Kind | undefined> = optionsOf(words.kinds);

  async function save(): Promise<void> {
    if (!memory)
      showToast(words.added, await ask('addMemory', { text, kind, ...scope, owner: scope.owner || undefined }));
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
      <MemoryContext context={memory?.context} />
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
      {!memory && <ScopeFields value={scope} onChange={setScope} />}
    </Dialog>
  );
}
