import type { Kind } from './claim';
import type { Status } from './memory';

export const MEASURES = ['precision', 'hitRate', 'useRate', 'satisfaction'] as const;
export type Measure = (typeof MEASURES)[number];

/** Counts and not a percentage, so that a page can say when they are too few to judge by. */
export interface Ratio {
  good: number;
  total: number;
}

export interface Trend {
  overall: Ratio;
  byPeriod: Ratio[];
}

interface StoredCounts {
  /** How many of the memories now stored existed at the end of each period. */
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
