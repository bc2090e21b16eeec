import type { Change } from '../state/change';
import { addTombstone } from '../state/tombstones';

/** Removes the actions with this id, and adds a tombstone so that an older backup cannot bring them back. */
export function undoAction({ state, now }: Change, id: string): void {
  const decided = state.graph.claimIndex.all().filter(({ actions }) => actions.some((action) => action.id === id));
  for (const stored of decided)
    state.graph.update(stored, { actions: stored.actions.filter((action) => action.id !== id) });
  if (decided.length > 0) addTombstone(state, 'action', id, { at: now });
}
