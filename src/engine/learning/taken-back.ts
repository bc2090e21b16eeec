import { maxBy } from 'es-toolkit';
import { kindsTakenBack } from '../../distil/commands';
import { admitsSlip } from '../../distil/slips';
import type { Entry } from '../../domain/claim';
import type { Embedding } from '../../domain/model';
import { RELATED } from '../../reconcile/judge';
import { quantise, similarity } from '../../search/vectors';
import type { Ledger } from '../state/ledger';

/** Those claims of the message before that this one withdraws. `statements` are what it says in their place. */
export function takenBack(ledger: Ledger, justSaid: Entry[], text: string, statements: Embedding[]): Entry[] {
  const open = justSaid.filter((entry) => ledger.shelf.get(entry.claim.id) && !ledger.isUserOwned(entry));
  const corrected = (admitsSlip(text) ? statements : []).flatMap(({ vector }) => {
    const nearness = ({ claim }: Entry): number => {
      const other = ledger.shelf.vectorOf(claim.id);
      return other ? similarity(quantise(vector), other) : 0;
    };
    const nearest = maxBy(open, nearness);
    return nearest && nearness(nearest) >= RELATED ? nearest : [];
  });
  const kinds = kindsTakenBack(text);
  return open.filter((entry) => corrected.includes(entry) || kinds.includes(entry.claim.kind));
}
