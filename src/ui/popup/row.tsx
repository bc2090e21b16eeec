import './row.css';
import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MemoryRow, Status } from '../../domain/memory';
import { DAY } from '../../domain/time';
import { Button } from '../components/button';
import { focusList } from '../components/paged-list';
import { formatRelativeTime } from '../format';
import { markMemories, undoSave } from '../memory/actions';
import { MemoryContext } from '../memory/context';
import { Contradiction } from '../memory/contradiction';
import { Badges, KindIcon } from '../memory/labels';
import { memoryWording } from '../memory/wording';
import { commonWording } from '../wording';

const UNDOABLE_FOR = 7 * DAY;

interface PopupRowProps {
  memory: MemoryRow;
  /** The status of the whole list. It gets no badge. */
  listStatus?: Status;
  tabIndex?: number;
  onOpen(id: string): void;
}

export function PopupRow({ memory, listStatus, tabIndex, onOpen }: PopupRowProps): JSX.Element {
  const { id, kind, text, createdAt, replacedText, handWritten } = memory;
  const [{ undo }, keep] = [commonWording.value, memoryWording.value.marks.approve];
  const isMention = memory.status === 'mention';
  return (
    <div class="row">
      <button data-main tabIndex={tabIndex} onClick={() => onOpen(id)}>
        <KindIcon kind={kind} />
        <span class="row-text" dir="auto">
          {text}
        </span>
        <MemoryContext context={memory.context} isBrief />
        <span class="row-about caption">
          {formatRelativeTime(createdAt)}
          <Badges memory={memory} listStatus={listStatus} />
          {replacedText && <span class="one-line">· {memoryWording.value.was(replacedText)}</span>}
        </span>
      </button>
      <Contradiction memory={memory} tabIndex={tabIndex} />
      {isMention && (
        <Button
          key={id}
          aria-label={`${keep}: ${text}`}
          tabIndex={tabIndex}
          onClick={() => markMemories([id], 'approve').then(focusList)}
        >
          {keep}
        </Button>
      )}
      {!isMention && !handWritten && Date.now() - createdAt < UNDOABLE_FOR && (
        // The key stops the focus from staying on Undo when the next memory moves into this row.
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
