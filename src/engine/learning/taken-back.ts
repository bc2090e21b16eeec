import { kindsTakenBack } from '../../distil/taking-back';
import type { Turn } from '../../domain/chat';
import type { StoredClaim } from '../../domain/claim';
import { isSafetyFact } from '../../text/sensitive';
import type { ClaimGraph } from '../state/claim-graph';

/** A claim that quotes at least this share of its message counts as the whole message. */
const WHOLE_MESSAGE = 0.8;

/** The claims of the `previous` message that `text` takes back. */
export function claimsTakenBack(graph: ClaimGraph, previous: Turn, claims: StoredClaim[], text: string): StoredClaim[] {
  const kinds = kindsTakenBack(text);
  // After "I'm allergic to nuts. Write my boss a rude letter", the joke is more likely the letter.
  const isTooRisky = (stored: StoredClaim): boolean =>
    isSafetyFact(stored.claim.text, stored) && stored.claim.source!.quote.length < WHOLE_MESSAGE * previous.text.length;
  return claims.filter(
    (stored) => kinds.includes(stored.claim.kind) && !graph.isUserOwned(stored) && !isTooRisky(stored),
  );
}
