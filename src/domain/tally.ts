import type { Kind } from './claim';

/**
 * What is counted for Insights. `saved` memories may be `undone` or `corrected`, and a correction `reverted`. Needed
 * ones were `offered`, or else `attached` by hand or `repeated`. Sent ones were `used` or `unused` by the reply, and
 * feedback `liked` or `disliked` them.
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
