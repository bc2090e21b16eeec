// A memory on its way to another company than the one that it was told to.
import type { Memory } from '../../domain/memory';
import type { RecallItem } from '../../domain/recall';
import { siteOf } from '../../domain/scope';
import type { Change } from '../state/change';
import type { State } from '../state/state';

/** What was typed or pasted in was meant for its account's site. */
const homeOf = ({ learnedOn, owner }: Memory): string => learnedOn ?? siteOf(owner);

const needsConsent = (memory: Memory, site: string): boolean =>
  memory.sensitive && homeOf(memory) !== site && !memory.sentTo.includes(site);

/** Says where a memory from elsewhere was learned, and has a sensitive one ask before it first goes to this site. */
export function markCrossing({ graph }: State, site: string, item: RecallItem): RecallItem {
  const memory = graph.memories.find(item.id);
  if (!memory || homeOf(memory) === site) return item;
  const isFirstCrossing = needsConsent(memory, site);
  return {
    ...item,
    ask: item.ask || isFirstCrossing,
    learnedOn: memory.learnedOn,
    isFirstCrossing,
  };
}

export function noteCrossing({ state, now }: Change, site: string, memory: Memory): void {
  if (needsConsent(memory, site))
    state.graph.act(memory, { type: 'sent-to', place: site, id: crypto.randomUUID(), at: now });
}
