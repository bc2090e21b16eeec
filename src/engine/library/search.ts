import { escapeRegExp } from 'es-toolkit';
import type { Memory } from '../../domain/memory';
import { termsOf } from '../../text/terms';
import type { Ledger } from '../state/ledger';

const newestFirst = (a: Memory, b: Memory): number => b.createdAt - a.createdAt;

/** Memories that have every word of the query, whole in any form or as far as it is typed. Best first, then newest. */
export function searchMemories(ledger: Ledger, query: string, isWanted: (memory: Memory) => boolean): Memory[] {
  const { memories, shelf } = ledger;
  const terms = [...new Set(termsOf(query))];
  const scores = new Map<Memory | undefined, number>();
  for (const { entry, score, matched } of shelf.matching(terms)) {
    const memory = matched === terms.length ? memories.find(entry.claim.id) : undefined;
    if (memory?.lead === entry.claim.id) scores.set(memory, score);
  }
  const typed = query
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => new RegExp(escapeRegExp(word), 'i'));
  const found = [...memories.all].filter(
    (memory) => (scores.has(memory) || typed.every((word) => word.test(memory.text))) && isWanted(memory),
  );
  return found.toSorted(
    scores.size === 0 ? newestFirst : (a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0) || newestFirst(a, b),
  );
}
