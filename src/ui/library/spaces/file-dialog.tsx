import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PERSONAL, UNSORTED } from '../../../domain/scope';
import { ask } from '../../../platform/ask';
import { Dialog } from '../../components/dialog';
import { Field, Select } from '../../components/field';
import { useAsk } from '../../components/use-ask';
import { moveMemories } from '../../memory/actions';
import { spaceOptions } from '../../memory/scopes';
import { memoryWording } from '../../memory/wording';
import { Checklist } from './checklist';
import type { Closable } from './row';
import { spacesWording } from './wording';

export function FileDialog({ owner, onClose }: Closable & { owner: string }): JSX.Element {
  const words = spacesWording.value;
  const filter = { owner, space: UNSORTED };
  const { value: ids = [] } = useAsk('listMemoryIds', filter);
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [space, setSpace] = useState(PERSONAL);
  // A memory leaves Unsorted when its chat is opened, which can happen while this dialog is open.
  const chosen = ticked.intersection(new Set(ids));

  return (
    <Dialog
      title={words.fileTitle}
      action={memoryWording.value.move}
      isIncomplete={chosen.size === 0}
      onSubmit={() => moveMemories([...chosen], space)}
      onClose={onClose}
    >
      <Checklist
        label={memoryWording.value.unsorted}
        empty={words.allFiled}
        ids={ids}
        load={(range) => ask('listMemories', { ...filter, ...range })}
        chosen={chosen}
        onChange={setTicked}
      />
      <Field label={words.fileTo}>
        <Select value={space} options={spaceOptions(owner)} onChange={setSpace} />
      </Field>
    </Dialog>
  );
}
