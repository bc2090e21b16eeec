import type { Memory } from '../../domain/memory';
import questions from '../../recall/introduction-vectors.json';
import { quantise } from '../../search/vectors';
import type { ClaimGraph } from '../state/claim-graph';

const MIN_SIMILARITY = 0.35;

/** The memories that best give the user's name, work, home and family. */
export function introductionAmong(memories: Memory[], { claimIndex }: ClaimGraph): Memory[] {
  const byLead = new Map(memories.map((memory) => [memory.lead, memory]));
  return Object.values(questions.vectors)
    .map((vector) => quantise(Float32Array.from(vector)))
    .flatMap((question) => claimIndex.nearestTo(question, MIN_SIMILARITY, 1, ({ claim }) => byLead.has(claim.id)))
    .map(({ claim }) => byLead.get(claim.id)!);
}
