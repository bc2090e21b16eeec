import type { Pause } from '../domain/chat';

export const isPausedAt = (pauses: Pause[], time: number): boolean =>
  pauses.some(({ from, until }) => from <= time && time < until);

/** Ends any running pause now, and starts another if `until` is still ahead. */
export function pausedUntil(pauses: Pause[], now: number, until: number): Pause[] {
  const ended = pauses.map((pause) => ({ ...pause, until: Math.min(pause.until, now) }));
  return until > now ? [...ended, { from: now, until }] : ended;
}
