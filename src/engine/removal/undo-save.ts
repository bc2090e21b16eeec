import type { StoredClaim } from '../../domain/claim';
import type { Change } from '../state/change';
import { forgetClaims } from './remove';

/** Removes newly saved claims. What they replaced comes back, and they are not learned from their messages again. */
export function undoSavedClaims(change: Change, storedClaims: StoredClaim[]): void {
  const { memories, claimIndex } = change.state.graph;
  const [{ claim }] = storedClaims as [StoredClaim];
  const memory = memories.find(claim.id);
  if (claim.source) change.count('undone', claim.kind);
  const edited = claim.edits === undefined ? undefined : claimIndex.get(claim.edits)?.claim;
  if (edited?.source) change.count('reverted', edited.kind);
  // Claims that this memory corrected were wrong, so they must not come back.
  const corrected =
    memory?.claims.length === storedClaims.length ? memory.corrected.map((id) => claimIndex.get(id)!) : [];
  forgetClaims(change, [...storedClaims, ...corrected], { keepsWords: true });
}
