import type { RequestOf } from '../../domain/protocol';
import type { Context } from '../context';
import { undoRemoval } from '../forgetting/undo-removal';
import { undoAction } from '../removal/undo-action';
import { isRemovalToken } from '../removal/undo-copies';
import { undoSave } from '../removal/undo-save';

export function undo(context: Context, { token }: RequestOf<'undo'>): Promise<void> {
  return context.change(async (change) => {
    if (isRemovalToken(token)) return undoRemoval(change, token);
    const { ledger } = change.state;
    const saved = ledger.shelf.get(token);
    if (saved) {
      const memory = ledger.memories.get(token);
      const isWholeMemory = memory.id === token && saved.claim.source;
      return undoSave(change, isWholeMemory ? memory.claims.map(({ id }) => ledger.shelf.get(id)!) : [saved]);
    }
    undoAction(change, token);
  });
}
