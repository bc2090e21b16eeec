import type { Change } from '../state/change';
import { addTombstone } from '../state/tombstones';

/** Takes back the actions of one gesture, so that no older backup brings them back. */
export function undoAction({ state, now }: Change, id: string): void {
  const decided = state.ledger.shelf.all().filter(({ actions }) => actions.some((action) => action.id === id));
  for (const entry of decided)
    state.ledger.update(entry, { actions: entry.actions.filter((action) => action.id !== id) });
  if (decided.length > 0) addTombstone(state, 'action', id, { at: now });
}
