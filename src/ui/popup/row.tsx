import './row.css';
import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MemoryRow } from '../../domain/memory';
import { DAY } from '../../domain/time';
import { Button } from '../components/button';
import { focusList } from '../components/paged-list';
import { formatWhen } from '../format';
import { undoSave } from '../memory/actions';
import { Badges, KindIcon } from '../memory/labels';
import { memoryWording } from '../memory/wording';
import { commonWording } from '../wording';

const UNDOABLE_FOR = 7 * DAY;

interface RowProps {
  memory: MemoryRow;
  tabIndex?: number;
  onOpen(id: string): void;
}

export function Row({ memory, tabIndex, onOpen }: RowProps): JSX.Element {
  const { id, kind, text, createdAt, replacedText, handWritten } = memory;
  const { undo } = commonWording.value;
  return (
    <div class="row">
      <button data-main tabIndex={tabIndex} onClick={() => onOpen(id)}>
        <KindIcon kind={kind} />
        <span class="row-text" dir="auto">
          {text}
        </span>
        <span class="row-about caption">
          {formatWhen(createdAt)}
          <Badges memory={memory} />
          {replacedText && <span class="one-line">· {memoryWording.value.was(replacedText)}</span>}
        </span>
      </button>
      {!handWritten && Date.now() - createdAt < UNDOABLE_FOR && (
        // Keyed, so that the keyboard does not stay on Undo when the next memory takes this row.
        <Button
          key={id}
          icon={Undo2}
          aria-label={`${undo}: ${text}`}
          tabIndex={tabIndex}
          onClick={() => undoSave(id).then(focusList)}
        >
          {undo}
        </Button>
      )}
    </div>
  );
}
