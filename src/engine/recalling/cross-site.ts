// Sending a memory to a different site than the one where it was learned.
import type { Memory } from '../../domain/memory';
import type { RecallItem } from '../../domain/recall';
import { siteOf } from '../../domain/scope';
import { isSensitiveMemory } from '../../text/sensitive';
import type { Change } from '../state/change';
import type { State } from '../state/state';

/** A typed or pasted memory belongs to its account's site. */
const originSiteOf = ({ learnedOn, owner }: Memory): string => learnedOn ?? siteOf(owner);

const needsConsent = (memory: Memory, site: string): boolean =>
  originSiteOf(memory) !== site && !memory.sentTo.includes(site) && isSensitiveMemory(memory);

/** Marks a memory from another site. A sensitive one needs consent before it first goes to this site. */
export function markIfFromOtherSite({ graph }: State, site: string, item: RecallItem): RecallItem {
  const memory = graph.memories.find(item.id);
  if (!memory || originSiteOf(memory) === site) return item;
  const isFirstCrossing = needsConsent(memory, site);
  return {
    ...item,
    ask: item.ask || isFirstCrossing,
    learnedOn: memory.learnedOn,
    isNewToSite: isFirstCrossing,
  };
}

export function recordSiteConsent({ state, now }: Change, site: string, memory: Memory): void {
  if (needsConsent(memory, site))
    state.graph.addAction(memory, { type: 'sent-to', place: site, id: crypto.randomUUID(), at: now });
}
