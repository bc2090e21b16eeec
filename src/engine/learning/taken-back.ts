import { kindsTakenBack } from '../../distil/commands';
import type { Turn } from '../../domain/chat';
import type { StoredClaim } from '../../domain/claim';
import { isSafetyFact } from '../../text/sensitive';
import type { ClaimGraph } from '../state/claim-graph';

/** The share of a message from which a statement is all that it says. */
const WHOLE = 0.8;

/** Those claims of the `previous` message that this text withdraws. */
export function takenBack(graph: ClaimGraph, previous: Turn, taught: StoredClaim[], text: string): StoredClaim[] {
  const kinds = kindsTakenBack(text);
  // After "I'm allergic to nuts. Write my boss a rude letter", the joke is more likely the letter.
  const isTooRisky = (stored: StoredClaim): boolean =>
    isSafetyFact(stored.claim.text, stored) && stored.claim.source!.quote.length < WHOLE * previous.text.length;
  return taught.filter(
    (stored) => kinds.includes(stored.claim.kind) && !graph.isUserOwned(stored) && !isTooRisky(stored),
  );
}
