import type { Entry } from '../../domain/claim';
import type { RequestOf } from '../../domain/protocol';
import type { Context } from '../context';
import { buryId } from '../fingerprints';
import { discard } from '../forgetting/forget';
import type { Change } from '../state/change';

/** Whatever the claims had replaced comes back, and their messages teach them no more. */
export function undoSave(change: Change, entries: Entry[]): Promise<void> {
  const { memories, shelf } = change.state.ledger;
  const [{ claim }] = entries as [Entry];
  const memory = memories.find(claim.id);
  if (claim.source) change.count('undone', claim.kind);
  // What a correction withdrew was wrong, and must not come back with the correction's removal.
  const corrected = memory?.claims.length === entries.length ? memory.corrected.map((id) => shelf.get(id)!) : [];
  return discard(change, [...entries, ...corrected], true);
}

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
