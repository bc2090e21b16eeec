import type { Memory } from '../domain/memory';
import type { RecallReason } from '../domain/recall';
import { isShared, PERSONAL } from '../domain/scope';
import { isWorkTopic } from '../domain/topic';

const MAX_STANDING = 3;
const MAX_BASICS = 2;

const isBasic = (memory: Memory): boolean =>
  memory.space !== PERSONAL &&
  !memory.proposedBy &&
  memory.kind === 'fact' &&
  isWorkTopic(memory.topic) &&
  !memory.claims.some(({ neverCore }) => neverCore);

export const mayBeCore = (memory: Memory): boolean =>
  memory.pinned || (!isShared(memory.space) && !memory.mention && (memory.standing || isBasic(memory)));

/** What goes with any first message: pinned memories, how to answer, and what was first said about this project. */
export function coreOf(memories: Memory[]): [Memory, RecallReason][] {
  const oldestFirst = memories.toSorted((a, b) => a.createdAt - b.createdAt);
  const unpinned = oldestFirst.filter((memory) => !memory.pinned);
  const because = (type: 'pinned' | 'standing' | 'project', chosen: Memory[]): [Memory, RecallReason][] =>
    chosen.map((memory) => [memory, { type }]);
  return [
    ...because(
      'pinned',
      oldestFirst.filter((memory) => memory.pinned),
    ),
    ...because('standing', unpinned.filter(({ standing }) => standing).slice(-MAX_STANDING)),
    ...because('project', unpinned.filter(isBasic).slice(0, MAX_BASICS)),
  ];
}
