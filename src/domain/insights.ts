import type { Kind } from './claim';
import type { Status } from './memory';

export const MEASURES = ['precision', 'hitRate', 'useRate', 'satisfaction'] as const;
export type Measure = (typeof MEASURES)[number];

/** Counts instead of a percentage, so that the page can say when the sample is too small. */
export interface Ratio {
  good: number;
  total: number;
}

export interface Trend {
  overall: Ratio;
  byPeriod: Ratio[];
}

interface StoredCounts {
  /** For each period: how many of the currently stored memories existed at its end. */
  growth: number[];
  statuses: Partial<Record<Status, number>>;
}

export interface Insights {
  /** The last day of each period, oldest first and ending with today. */
  days: number[];
  measures: Record<Measure, Record<Kind | 'all', Trend>>;
  stored: Record<Kind | 'all', StoredCounts>;
  chats: number;
}
