import { pick } from 'es-toolkit';
import type { Memory, MemoryRow } from '../../domain/memory';
import { isSensitiveMemory } from '../../text/sensitive';
import { shownContext } from './claim-context';
import { statusOf, type State } from './state';

const SHOWN = [
  'id',
  'text',
  'kind',
  'topic',
  'mention',
  'period',
  'pinned',
  'sending',
  'owner',
  'space',
  'confidence',
  'createdAt',
  'confirmedAt',
  'uses',
  'handWritten',
  'proposedBy',
  'learnedOn',
  'validUntil',
  'barredFrom',
] as const;

function contradictionOf(state: State, memory: Memory, now: number): MemoryRow['contradictedBy'] {
  const later = (memory.handWritten ? memory.amendedBy : [])
    .map((id) => state.graph.memories.get(id))
    .findLast((other) => other.conflicts.includes(memory.id) && statusOf(state, other, now) === 'active');
  return later && pick(later, ['id', 'text']);
}

const everyChatOf = ({ standing, topic, claims }: Memory): boolean | undefined =>
  standing || topic === 'answer-style' || claims.some(({ neverCore }) => neverCore) ? standing : undefined;

export const rowOf = (state: State, memory: Memory, now: number): MemoryRow => ({
  ...pick(memory, SHOWN),
  status: statusOf(state, memory, now),
  sensitive: isSensitiveMemory(memory),
  replacedText: state.graph.memories.replacedTextOf(memory),
  context: shownContext(state, memory),
  undated: memory.claims.at(-1)!.undated,
  everyChat: everyChatOf(memory),
  contradictedBy: contradictionOf(state, memory, now),
});
