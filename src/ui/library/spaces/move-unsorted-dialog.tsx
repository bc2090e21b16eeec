import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PERSONAL, UNSORTED } from '../../../domain/scope';
import { ask } from '../../../platform/ask';
import { Dialog } from '../../components/dialog';
import { Field, Select } from '../../components/field';
import { useAsk } from '../../components/use-ask';
import type { Closable } from '../../components/use-dialog';
import { moveMemories } from '../../memory/actions';
import { spaceOptions } from '../../memory/scopes';
import { memoryWording } from '../../memory/wording';
import { MemoryChecklist } from './checklist';
import { spacesWording } from './wording';

export function MoveUnsortedDialog({ owner, onClose }: Closable & { owner: string }): JSX.Element {
  const words = spacesWording.value;
  const filter = { owner, space: UNSORTED };
  const { value: ids = [] } = useAsk('listMemoryIds', filter);
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  const [space, setSpace] = useState(PERSONAL);
  // A memory leaves Unsorted when its chat is opened, which can happen while this dialog is open.
  const chosen = selected.intersection(new Set(ids));

  return (
    <Dialog
      title={words.moveTitle}
      action={memoryWording.value.move}
      isIncomplete={chosen.size === 0}
      onSubmit={() => moveMemories([...chosen], space)}
      onClose={onClose}
    >
      <MemoryChecklist
        label={memoryWording.value.unsorted}
        empty={words.noUnsorted}
        ids={ids}
        load={(range) => ask('listMemories', { ...filter, ...range })}
        chosen={chosen}
        onChange={setSelected}
      />
      <Field label={words.moveTo}>
        <Select value={space} options={spaceOptions(owner)} onChange={setSpace} />
      </Field>
    </Dialog>
  );
}
