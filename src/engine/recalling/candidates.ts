import { clamp, memoize } from 'es-toolkit';
import type { Entry } from '../../domain/claim';
import type { Memory } from '../../domain/memory';
import type { Embedding } from '../../domain/model';
import { isShared } from '../../domain/scope';
import type { Search } from '../../recall/gate';
import { dequantise, quantise, similarity } from '../../search/vectors';
import { identifiersOf, termsOf } from '../../text/terms';
import type { Audience } from './audience';

const BY_MEANING = 32;
const BY_WORDS = 8;
const BESIDE_BEST = 3;
const FROM_ONE_CHAT = 6;
/** No gate lets through a memory that is further than this under the message's bar, unless words match. */
const UNDER_THE_BAR = 0.2;

/** The memories worth putting to the gate: by vector, by keyword, and those beside the best. */
export function searchFor(audience: Audience, words: string, embedding?: Embedding): Search {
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
  const beside = [...byMeaning.slice(0, BESIDE_BEST), ...byWords.slice(0, 1)]
    .map((memory) => shelf.get(memory.lead)!)
    .flatMap(({ links = [], claim: { source } }) => [
      ...links.map(({ earlier }) => earlier),
      ...(source ? audience.state.ledger.fromChat(source.chat) : []).slice(-FROM_ONE_CHAT).map(({ claim }) => claim.id),
    ])
    .flatMap((id) => memories.find(id) ?? [])
    .filter((memory) => audience.wants(memory));

  const candidates = [...new Set([...byMeaning, ...byWords, ...beside])].map((memory) => {
    const vector = query && shelf.vectorOf(memory.lead);
    return { memory, match: vector && { similarity: similarity(query, vector), vector: dequantise(vector) } };
  });
  // The gate asks about a word once for each pair of candidates that share it, and each answer reads every page.
  const rarityOf = memoize((term: string) => shelf.rarityOf(term));
  return { words, embedding, candidates, storeSize: audience.size, rarityOf };
}
