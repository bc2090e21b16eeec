import type { RequestOf } from '../../domain/protocol';
import type { Undoable } from '../../domain/protocol/library';
import type { Context } from '../context';
import { undoRemoval } from '../forgetting/undo-removal';
import { undoAction } from '../removal/undo-action';
import { allowUndo, isRemovalToken } from '../removal/undo-snapshots';
import { undoSavedClaims } from '../removal/undo-save';

/** Removes a learned memory that is not about the user. The chats keep their text. */
export function dismissMemory(context: Context, { id }: RequestOf<'dismissMemory'>): Promise<Undoable> {
  return context.forgetting((change) => {
    const { memories, claimIndex } = change.state.graph;
    const storedClaims = memories.get(id).claims.map((claim) => claimIndex.get(claim.id)!);
    const { source, kind } = storedClaims[0]!.claim;
    undoSavedClaims(change, storedClaims);
    return allowUndo(change, (undoing) => source && undoing.count('undone', kind, -1));
  });
}

export function undo(context: Context, { token }: RequestOf<'undo'>): Promise<void> {
  return context.change(async (change) => {
    if (isRemovalToken(token)) return undoRemoval(change, token);
    const { graph } = change.state;
    const saved = graph.claimIndex.get(token);
    if (saved) {
      const memory = graph.memories.get(token);
      const isWholeMemory = memory.id === token && saved.claim.source;
      return undoSavedClaims(
        change,
        isWholeMemory ? memory.claims.map(({ id }) => graph.claimIndex.get(id)!) : [saved],
      );
    }
    undoAction(change, token);
  });
}
