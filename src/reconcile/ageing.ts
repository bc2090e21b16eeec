// Age is computed on reading and never stored, so a wrong clock destroys nothing.
import { ARCHIVE_AFTER, type Memory, type Status } from '../domain/memory';
import { DAY } from '../domain/time';

export const CONFIRM_AFTER = { preference: 91 * DAY, fact: 365 * DAY, decision: Infinity };

/** How long a mention may go unused and unrepeated. */
const MENTION_LIFETIME = 365 * DAY;

const fades = (memory: Memory): boolean => !memory.pinned && !memory.handWritten && !memory.safety;

export const lastActiveAt = (memory: Memory): number => Math.max(memory.confirmedAt, memory.usedAt ?? 0);

export function statusAt(memory: Memory, now: number): Status {
  if (memory.status === 'superseded' || memory.status === 'archived') return memory.status;
  if (memory.validUntil !== undefined && memory.validUntil < now) return 'expired';
  if (memory.status === 'mention')
    return fades(memory) && now - lastActiveAt(memory) > MENTION_LIFETIME ? 'expired' : 'mention';
  return fades(memory) && now - lastActiveAt(memory) > ARCHIVE_AFTER ? 'archived' : memory.status;
}

export const isDueForConfirmation = (memory: Memory, now: number): boolean =>
  fades(memory) && now - memory.confirmedAt > CONFIRM_AFTER[memory.kind];

/** Each use counts as being 30 days newer, and so does each 0.1 of confidence. */
const keepScore = (memory: Memory): number =>
  lastActiveAt(memory) + 30 * DAY * (Math.min(memory.uses, 12) + 10 * memory.confidence);

/** Returns a test for the memories that exceed the capacity: the least used, oldest and least sure. */
export function overCapacity(active: Memory[], capacity: number): (memory: Memory) => boolean {
  const fading = active.filter(fades);
  const excess = Math.min(active.length - capacity, fading.length);
  if (excess <= 0) return () => false;
  // Only the cut-off is needed, and numbers sort several times as fast as memories.
  const scores = new Float64Array(fading.map(keepScore)).toSorted();
  const cutOff = scores[excess - 1]!;
  const atCutOff = fading.filter((memory) => keepScore(memory) === cutOff).map(({ id }) => id);
  const lastId = atCutOff.toSorted()[excess - 1 - scores.indexOf(cutOff)]!;
  return (memory) =>
    fades(memory) && (keepScore(memory) < cutOff || (keepScore(memory) === cutOff && memory.id <= lastId));
}

/** A memory archived for capacity has no such time, so it gets the time when its age would archive it. */
export const archivedAt = (memory: Memory): number => memory.endedAt ?? lastActiveAt(memory) + ARCHIVE_AFTER;
