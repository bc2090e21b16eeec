export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** How long a forgetting or a move can be undone. */
export const UNDO_MS = 30_000;

/** Returns milliseconds since the epoch. The clock is passed to the engine, so that tests and `replay` can set it. */
export type Clock = () => number;

/** A day, week, month, year or range that a text refers to. `end` is its last millisecond. */
export interface Period {
  start: number;
  end: number;
  /** As precise as the text was: `2024-03-09`, `2024-03`, `2024` or `2024-06-10 – 2024-06-17`. */
  label: string;
}
