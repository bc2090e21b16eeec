// Gestures that several screens offer. Each says what came of it in a toast.
import { ask } from '../../platform/ask';
import { perform } from '../components/toast';
import { spaceName } from './scopes';
import { memoryWording, type Mark } from './wording';

export const markMemories = (ids: string[], mark: Mark): Promise<boolean> =>
  perform(ask('markMemories', { ids, mark }), memoryWording.value.marked[mark]);

export const moveMemories = (ids: string[], space: string): Promise<boolean> =>
  perform(ask('moveMemories', { ids, space }), memoryWording.value.moved(spaceName(space)));

/** Takes back a save, and brings back whatever it replaced. */
export const undoSave = (id: string): Promise<boolean> =>
  perform(ask('undo', { token: id }), memoryWording.value.saveUndone);
