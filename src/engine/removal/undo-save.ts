import type { StoredClaim } from '../../domain/claim';
import type { Change } from '../state/change';
import { forgetClaims } from './remove';

/** Whatever the claims had replaced comes back, and their messages teach them no more. */
export function undoSave(change: Change, storedClaims: StoredClaim[]): void {
  const { memories, claimIndex } = change.state.graph;
  const [{ claim }] = storedClaims as [StoredClaim];
  const memory = memories.find(claim.id);
  if (claim.source) change.count('undone', claim.kind);
  const edited = claim.edits === undefined ? undefined : claimIndex.get(claim.edits)?.claim;
  if (edited?.source) change.count('reverted', edited.kind);
  // What a correction withdrew was wrong, and must not come back with the correction's removal.
  const corrected =
    memory?.claims.length === storedClaims.length ? memory.corrected.map((id) => claimIndex.get(id)!) : [];
  forgetClaims(change, [...storedClaims, ...corrected], { keepsWords: true });
}
