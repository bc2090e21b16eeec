import { clamp } from 'es-toolkit';
import type { Entry } from '../../domain/claim';
import type { Memory } from '../../domain/memory';
import type { Embedding } from '../../domain/model';
import { isShared } from '../../domain/scope';
import type { Candidate } from '../../recall/gate';
import { dequantise, quantise, similarity } from '../../search/vectors';
import { identifiersOf, termsOf } from '../../text/terms';
import type { Audience } from './audience';

const BY_MEANING = 32;
const BY_WORDS = 8;
const LINKED_FROM_BEST = 3;
/** No gate lets through a memory that is further than this under the message's bar, unless words match. */
const UNDER_THE_BAR = 0.2;

/** The memories worth putting to the gate: by vector, by keyword, and one link away from the nearest. */
export function candidatesFor(audience: Audience, words: string, embedding?: Embedding): Candidate[] {
  const { memories, shelf } = audience.state.ledger;
  const isWanted = ({ claim }: Entry): boolean => {
    const memory = memories.find(claim.id);
    return memory?.lead === claim.id && audience.wants(memory);
  };
  // Shared memories are counted apart, so that a large pack cannot crowd out the user's own.
  const groups = audience.hasShared
    ? [false, true].map((shared) => (entry: Entry) => isShared(entry.claim.space) === shared && isWanted(entry))
    : [isWanted];
  const best = (search: (inGroup: typeof isWanted) => Entry[]): Memory[] =>
    groups.flatMap(search).map(({ claim }) => memories.get(claim.id));
  const query = embedding && quantise(embedding.vector);
  const floor = clamp((embedding?.bar ?? 0) - UNDER_THE_BAR, 0.15, 0.9);
  const byMeaning = query ? best((inGroup) => shelf.nearestTo(query, floor, BY_MEANING, inGroup)) : [];
  const byWords = [termsOf(words), identifiersOf(words)].flatMap((terms) =>
    best((inGroup) => shelf.bestMatching(terms, BY_WORDS, inGroup)),
  );
  const linked = byMeaning
    .slice(0, LINKED_FROM_BEST)
    .flatMap((memory) => shelf.get(memory.lead)!.links ?? [])
    .flatMap((link) => memories.find(link.earlier) ?? [])
    .filter((memory) => audience.wants(memory));

  return [...new Set([...byMeaning, ...byWords, ...linked])].map((memory) => {
    const vector = query && shelf.vectorOf(memory.lead);
    const match = vector && { similarity: similarity(query, vector), vector: dequantise(vector) };
    return { memory, match, among: audience.size };
  });
}
