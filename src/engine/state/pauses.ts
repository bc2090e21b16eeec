import { UNTIL_RESUMED, type Pause } from '../../domain/chat';

export const isPausedAt = (pauses: Pause[], time: number): boolean =>
  pauses.some(({ from, until }) => from <= time && time < until);

/** Ends any running pause now, and starts another if `until` is still ahead. */
export function pausedUntil(pauses: Pause[], now: number, until: number): Pause[] {
  // If the clock is behind, past pauses seem to be in the future. They must not change.
  const isRunning = (pause: Pause): boolean => isPausedAt([pause], now) || pause.until === UNTIL_RESUMED;
  const ended = pauses.map((pause) => (isRunning(pause) ? { ...pause, until: now } : pause));
  return until > now ? [...ended, { from: now, until }] : ended;
}

/** The past is a separate pause, so that a merge does not mistake the running pause for an older one that has ended. */
export const pausedPermanently = (pauses: Pause[], now: number): Pause[] => [
  ...pausedUntil(pauses, now, 0),
  { from: 0, until: now },
  { from: now, until: UNTIL_RESUMED },
];
