import type { Entry } from '../../domain/claim';
import type { Change } from '../state/change';
import { forgetClaims } from './remove';

/** Whatever the claims had replaced comes back, and their messages teach them no more. */
export function undoSave(change: Change, entries: Entry[]): void {
  const { memories, shelf } = change.state.ledger;
  const [{ claim }] = entries as [Entry];
  const memory = memories.find(claim.id);
  if (claim.source) change.count('undone', claim.kind);
  const edited = claim.edits === undefined ? undefined : shelf.get(claim.edits)?.claim;
  if (edited?.source) change.count('reverted', edited.kind);
  // What a correction withdrew was wrong, and must not come back with the correction's removal.
  const corrected = memory?.claims.length === entries.length ? memory.corrected.map((id) => shelf.get(id)!) : [];
  forgetClaims(change, [...entries, ...corrected], { keepsWords: true });
}
