import type { Change } from '../state/change';
import { addTombstone } from '../state/tombstones';

/** Takes back the actions of one gesture, so that no older backup brings them back. */
export function undoAction({ state, now }: Change, id: string): void {
  const decided = state.graph.claimIndex.all().filter(({ actions }) => actions.some((action) => action.id === id));
  for (const stored of decided)
    state.graph.update(stored, { actions: stored.actions.filter((action) => action.id !== id) });
  if (decided.length > 0) addTombstone(state, 'action', id, { at: now });
}
