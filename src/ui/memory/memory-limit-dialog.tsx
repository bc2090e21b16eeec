import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dialog } from '../components/dialog';
import { memoryWording } from './wording';

const question = signal<{ archived: number; answer(isYes: boolean): void }>();

/** Asks for confirmation when restoring would exceed the memory limit and archive other memories. */
export const confirmArchiving = (archived: number): Promise<boolean> =>
  new Promise((answer) => (question.value = { archived, answer }));

export function MemoryLimitDialog(): JSX.Element | null {
  if (!question.value) return null;
  const { archived, answer } = question.value;
  const { title, warning, action } = memoryWording.value.noRoom;
  function close(): void {
    answer(false);
    question.value = undefined;
  }
  return (
    <Dialog title={title} action={action(archived)} onSubmit={async () => answer(true)} onClose={close}>
      <p class="faint">{warning(archived)}</p>
    </Dialog>
  );
}
