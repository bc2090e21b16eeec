import { kindsTakenBack } from '../../distil/commands';
import type { Entry } from '../../domain/claim';
import type { Ledger } from '../state/ledger';

/** Those claims of the message before that this one withdraws. */
export function takenBack(ledger: Ledger, justSaid: Entry[], text: string): Entry[] {
  const kinds = kindsTakenBack(text);
  return justSaid.filter(
    (entry) => kinds.includes(entry.claim.kind) && ledger.shelf.get(entry.claim.id) && !ledger.isUserOwned(entry),
  );
}
