export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** Milliseconds since the epoch. The engine is handed its clock, so that tests and `replay` can set it. */
export type Clock = () => number;
