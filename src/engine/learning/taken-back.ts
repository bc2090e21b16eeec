import { kindsTakenBack } from '../../distil/commands';
import type { Turn } from '../../domain/chat';
import type { Entry } from '../../domain/claim';
import { isSafetyFact } from '../../text/sensitive';
import type { Ledger } from '../state/ledger';

/** The share of a message from which a statement is all that it says. */
const WHOLE = 0.8;

/** Those claims of the `previous` message that this text withdraws. */
export function takenBack(ledger: Ledger, previous: Turn, taught: Entry[], text: string): Entry[] {
  const kinds = kindsTakenBack(text);
  // After "I'm allergic to nuts. Write my boss a rude letter", the joke is more likely the letter.
  const isTooRisky = (entry: Entry): boolean =>
    isSafetyFact(entry.claim.text, entry) && entry.claim.source!.quote.length < WHOLE * previous.text.length;
  return taught.filter((entry) => kinds.includes(entry.claim.kind) && !ledger.isUserOwned(entry) && !isTooRisky(entry));
}
