// Age is worked out on reading and never written, so a wrong clock destroys nothing.
import { ARCHIVE_AFTER, type Memory, type Status } from '../domain/memory';
import { DAY } from '../domain/time';

export const CONFIRM_AFTER = { preference: 91 * DAY, fact: 365 * DAY, decision: Infinity };

/** How long a mention may go unused and unrepeated. */
const MENTIONS_LAST = 365 * DAY;

const fades = (memory: Memory): boolean => !memory.pinned && !memory.handWritten && !memory.safety;

export const lastAliveAt = (memory: Memory): number => Math.max(memory.confirmedAt, memory.usedAt ?? 0);

export function statusAt(memory: Memory, now: number): Status {
  if (memory.status === 'superseded' || memory.status === 'archived') return memory.status;
  if (memory.validUntil !== undefined && memory.validUntil < now) return 'expired';
  if (memory.status === 'mention')
    return fades(memory) && now - lastAliveAt(memory) > MENTIONS_LAST ? 'expired' : 'mention';
  return fades(memory) && now - lastAliveAt(memory) > ARCHIVE_AFTER ? 'archived' : memory.status;
}

export const isDueForConfirmation = (memory: Memory, now: number): boolean =>
  fades(memory) && now - memory.confirmedAt > CONFIRM_AFTER[memory.kind];

/** A use is worth a month of youth, and so is a tenth of confidence. */
const worth = (memory: Memory): number =>
  lastAliveAt(memory) + 30 * DAY * (Math.min(memory.uses, 12) + 10 * memory.confidence);

/** Tells which of these are the least used, oldest and least sure, as many as exceed the capacity. */
export function overCapacity(active: Memory[], capacity: number): (memory: Memory) => boolean {
  const fading = active.filter(fades);
  const excess = Math.min(active.length - capacity, fading.length);
  if (excess <= 0) return () => false;
  // Only the last to go has to be found, and plain numbers sort several times as quickly as memories.
  const worths = new Float64Array(fading.map(worth)).toSorted();
  const edge = worths[excess - 1]!;
  const atEdge = fading.filter((memory) => worth(memory) === edge).map(({ id }) => id);
  const lastId = atEdge.toSorted()[excess - 1 - worths.indexOf(edge)]!;
  return (memory) => fades(memory) && (worth(memory) < edge || (worth(memory) === edge && memory.id <= lastId));
}

/** One that capacity crowded out has no such moment, so it is given the latest that it could have. */
export const archivedAt = (memory: Memory): number => memory.endedAt ?? lastAliveAt(memory) + ARCHIVE_AFTER;
