import type { RequestOf } from '../../domain/protocol';
import type { Context } from '../context';
import { undoSave } from '../removal/undo-save';
import { buryId } from '../state/tombstones';

export function undo(context: Context, { token }: RequestOf<'undo'>): Promise<void> {
  return context.change(async (change) => {
    const { ledger } = change.state;
    const saved = ledger.shelf.get(token);
    if (saved) {
      const memory = ledger.memories.get(token);
      const isWholeMemory = memory.id === token && saved.claim.source;
      return undoSave(change, isWholeMemory ? memory.claims.map(({ id }) => ledger.shelf.get(id)!) : [saved]);
    }
    const decided = ledger.shelf.all().filter(({ actions }) => actions.some(({ id }) => id === token));
    for (const entry of decided) ledger.update(entry, { actions: entry.actions.filter(({ id }) => id !== token) });
    // No older backup may bring it back.
    if (decided.length > 0) buryId(change, 'action', token);
  });
}
