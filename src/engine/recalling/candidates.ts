import { clamp } from 'es-toolkit';
import type { StoredClaim } from '../../domain/claim';
import type { Memory } from '../../domain/memory';
import type { Embedding } from '../../domain/model';
import { isShared } from '../../domain/scope';
import type { GateInput } from '../../recall/gate';
import { dequantise, quantise, similarity } from '../../search/vectors';
import { identifiersOf, termsOf } from '../../text/terms';
import type { RecallTarget } from './recall-target';

const BY_MEANING = 32;
const BY_WORDS = 8;
const BEST_TO_FOLLOW = 3;
const FROM_ONE_CHAT = 6;
/** The gate rejects a memory whose similarity is this far below the message's bar, unless keywords match. */
const BAR_MARGIN = 0.2;

/** The candidates for the gate: the best by vector and by keyword, and the claims linked to or said with the best. */
export function findCandidates(target: RecallTarget, words: string, embedding?: Embedding): GateInput {
  const { memories, claimIndex } = target.state.graph;
  const isWanted = ({ claim }: StoredClaim): boolean => {
    const memory = memories.find(claim.id);
    return memory?.lead === claim.id && target.shouldGet(memory);
  };
  // Shared memories are searched separately, so that a large pack cannot push out the user's own.
  const groups = target.hasShared
    ? [false, true].map(
        (shared) => (stored: StoredClaim) => isShared(stored.claim.space) === shared && isWanted(stored),
      )
    : [isWanted];
  const best = (search: (inGroup: typeof isWanted) => StoredClaim[]): Memory[] =>
    groups.flatMap(search).map(({ claim }) => memories.get(claim.id));
  const query = embedding && quantise(embedding.vector);
  const floor = clamp((embedding?.bar ?? 0) - BAR_MARGIN, 0.15, 0.9);
  const byMeaning = query ? best((inGroup) => claimIndex.nearestTo(query, floor, BY_MEANING, inGroup)) : [];
  const byWords = [termsOf(words), identifiersOf(words)].flatMap((terms) =>
    best((inGroup) => claimIndex.bestMatching(terms, BY_WORDS, inGroup)),
  );
  const neighbours = [...byMeaning.slice(0, BEST_TO_FOLLOW), ...byWords.slice(0, 1)]
    .map((memory) => claimIndex.get(memory.lead)!)
    .flatMap(({ links = [], claim: { source } }) => [
      ...links.map(({ earlier }) => earlier),
      ...(source ? target.state.graph.fromChat(source.chat) : []).slice(-FROM_ONE_CHAT).map(({ claim }) => claim.id),
    ])
    .flatMap((id) => memories.find(id) ?? [])
    .filter((memory) => target.shouldGet(memory));

  const candidates = [...new Set([...byMeaning, ...byWords, ...neighbours])].map((memory) => {
    const vector = query && claimIndex.vectorOf(memory.lead);
    return { memory, match: vector && { similarity: similarity(query, vector), vector: dequantise(vector) } };
  });
  return { words, embedding, candidates, storeSize: target.size, rarityOf: (term) => claimIndex.rarityOf(term) };
}
