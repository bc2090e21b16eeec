import { escapeRegExp, partition } from 'es-toolkit';
import { fullText } from '../../domain/claim';
import type { Memory } from '../../domain/memory';
import { termsOf } from '../../text/terms';
import type { ClaimGraph } from './claim-graph';

/** Memories that contain every word of the query, as a stem or as a substring. Best first, then newest. */
export function searchMemories(graph: ClaimGraph, query: string, isWanted: (memory: Memory) => boolean): Memory[] {
  const { memories, claimIndex } = graph;
  const terms = [...new Set(termsOf(query))];
  const scores = new Map<Memory | undefined, number>();
  for (const { stored, score } of claimIndex.matchingAll(terms)) {
    const memory = memories.find(stored.claim.id);
    if (memory?.lead === stored.claim.id) scores.set(memory, score);
  }
  const typed = query
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => new RegExp(escapeRegExp(word), 'i'));
  const found = memories.newestFirst.filter(
    (memory) => (scores.has(memory) || typed.every((word) => word.test(fullText(memory)))) && isWanted(memory),
  );
  if (scores.size === 0) return found;
  const [scored, others] = partition(found, (memory) => scores.has(memory));
  return scored.toSorted((a, b) => scores.get(b)! - scores.get(a)!).concat(others);
}
