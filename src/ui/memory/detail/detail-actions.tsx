import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MemoryRow } from '../../../domain/memory';
import { isShared } from '../../../domain/scope';
import { Button } from '../../components/button';
import { useKeys } from '../../components/use-keys';
import { markMemories } from '../actions';
import { ForgetButton } from '../forget-button';
import { memoryWording, type Mark } from '../wording';
import { WriteDialog } from '../write-dialog';

function marksFor({ status, pinned, proposedBy }: MemoryRow): Mark[] {
  if (status === 'active' && proposedBy) return ['approve', 'retire'];
  if (status === 'active') return [pinned ? 'unpin' : 'pin', 'retire'];
  if (status === 'mention') return ['approve', 'retire'];
  return status === 'pending' ? ['approve', 'archive'] : ['restore'];
}

export function DetailActions({ memory, onForgotten }: { memory: MemoryRow; onForgotten(): void }): JSX.Element {
  const words = memoryWording.value;
  const [isEditing, setEditing] = useState(false);
  const marks = marksFor(memory);
  const pinning = marks.find((mark) => mark === 'pin' || mark === 'unpin');
  const edit = isShared(memory.space) ? undefined : (): void => setEditing(true);
  useKeys({ e: edit, p: pinning && (() => markMemories([memory.id], pinning)) });

  return (
    <div class="cluster">
      {edit && (
        <Button aria-keyshortcuts="E" onClick={edit}>
          {words.edit}
        </Button>
      )}
      {marks.map((mark) => (
        <Button onClick={() => markMemories([memory.id], mark)}>{words.marks[mark]}</Button>
      ))}
      <div class="push">
        <ForgetButton ids={[memory.id]} onForgotten={onForgotten} />
      </div>
      {isEditing && <WriteDialog memory={memory} onClose={() => setEditing(false)} />}
    </div>
  );
}
