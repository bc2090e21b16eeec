// Actions on memories that several pages share. Each shows its result in a toast.
import { ask } from '../../platform/ask';
import { showUndoToast, withToast } from '../components/toast';
import { offerTraces } from '../forgetting/offer';
import { confirmArchiving } from './memory-limit-dialog';
import { spaceName } from './scopes';
import { memoryWording, type Mark } from './wording';

export async function markMemories(ids: string[], mark: Mark): Promise<boolean> {
  if (mark === 'restore') {
    const preview = ask('previewRestore', { ids });
    if (!(await withToast(preview))) return false;
    const { archived } = await preview;
    if (archived > 0 && !(await confirmArchiving(archived))) return false;
  }
  return withToast(ask('markMemories', { ids, mark }), memoryWording.value.marked[mark]);
}

/** Rejects if the engine refuses. */
export const moveMemories = (ids: string[], space: string): Promise<void> =>
  ask('moveMemories', { ids, space }).then((moved) =>
    showUndoToast(memoryWording.value.moved(spaceName(space)), moved),
  );

/** Rejects if the engine refuses. */
export async function forgetMemories(ids: string[]): Promise<void> {
  const forgotten = await ask('forgetMemories', { ids });
  showUndoToast(memoryWording.value.forgotten, forgotten);
  void withToast(offerTraces(forgotten));
}

export const dismissMemory = (id: string): Promise<boolean> =>
  withToast(ask('dismissMemory', { id }).then((dismissed) => showUndoToast(memoryWording.value.forgotten, dismissed)));

/** Undoes the saving of a memory, and restores any memory that it replaced. */
export const undoSave = (id: string): Promise<boolean> =>
  withToast(ask('undo', { token: id }), memoryWording.value.saveUndone);
