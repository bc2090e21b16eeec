import type { Sent } from '../../domain/chat';
import type { Change } from '../state/change';

/** Goes through the sent log as this change has left it. An entry for which `revise` gives nothing is deleted. */
export async function reviseSentLog(change: Change, revise: (sent: Sent) => Sent | undefined): Promise<void> {
  const { store, writes } = change;
  for (const [key, stored] of await store.list('sent')) {
    const sent = (writes.rows.get(`sent/${key}`) ?? { value: stored }).value as Sent | undefined;
    const revised = sent && revise(sent);
    if (revised === sent) continue;
    if (revised) writes.put('sent', key, revised);
    else writes.delete('sent', key);
    change.announce();
  }
}
