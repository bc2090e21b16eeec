import type { Kind } from './claim';

/**
 * The events counted for Insights.
 * - A `saved` memory may be `undone` or `corrected`, and a correction may be `reverted`.
 * - A needed memory was `offered`, or else the user `attached` it by hand or `repeated` it.
 * - A sent memory was `used` or `unused` by the reply, and `liked` or `disliked` in feedback.
 */
export type Metric =
  | 'saved'
  | 'undone'
  | 'corrected'
  | 'reverted'
  | 'offered'
  | 'attached'
  | 'repeated'
  | 'used'
  | 'unused'
  | 'liked'
  | 'disliked';

/** One day's counts. */
export type Tally = Partial<Record<`${Metric}/${Kind}`, number>>;
