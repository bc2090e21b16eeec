import type { StoredClaim } from '../../domain/claim';
import type { Memory } from '../../domain/memory';
import questions from '../../recall/introduction-vectors.json';
import { quantise } from '../../search/vectors';
import type { ClaimGraph } from '../state/claim-graph';

const MIN_SIMILARITY = 0.35;

/** The memories that best give the user's name, work, home and family. */
export function introductionOf({ claimIndex, memories }: ClaimGraph, isWanted: (memory: Memory) => boolean): Memory[] {
  const leadsWanted = ({ claim }: StoredClaim): boolean => {
    const memory = memories.find(claim.id);
    return memory?.lead === claim.id && isWanted(memory);
  };
  return Object.values(questions.vectors)
    .map((vector) => quantise(Float32Array.from(vector)))
    .flatMap((question) => claimIndex.nearestTo(question, MIN_SIMILARITY, 1, leadsWanted))
    .map(({ claim }) => memories.get(claim.id));
}
