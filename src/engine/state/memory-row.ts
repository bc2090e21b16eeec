import { pick } from 'es-toolkit';
import type { Memory, MemoryRow } from '../../domain/memory';
import { statusOf, type State } from './state';

const SHOWN = [
  'id',
  'text',
  'kind',
  'topic',
  'pinned',
  'sensitive',
  'sending',
  'owner',
  'space',
  'confidence',
  'createdAt',
  'confirmedAt',
  'uses',
  'handWritten',
  'learnedOn',
] as const;

export const rowOf = (state: State, memory: Memory, now: number): MemoryRow => ({
  ...pick(memory, SHOWN),
  status: statusOf(state, memory, now),
  replacedText: state.ledger.memories.historyOf(memory)[0]?.text,
});
