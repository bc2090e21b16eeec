import { isShared, UNSORTED, type Scope } from '../../domain/scope';
import type { State } from '../state/state';

/** When a claim with these words was last made in this scope, if ever. */
export type KnownLines = (scope: Scope, line: { text: string; about?: string }) => number | undefined;

const keyOf = (place: string, about = '', text: string): string =>
  [place, about, text].join('\n').toLowerCase().replace(/\s+/g, ' ');

const placeOf = ({ owner, space }: Scope): string => `${owner}/${space}`;

/** Looks at the store once, so that a long list costs no more than its length. */
export function knownLines({ ledger }: State): KnownLines {
  const times = new Map<string, number>();
  for (const { claim } of ledger.shelf.all()) {
    // An export also holds what others have shared, which must not come back as the user's own.
    const place = isShared(claim.space) ? 'shared' : placeOf(claim);
    for (const words of [claim.text, claim.source?.quote ?? claim.text]) {
      const key = keyOf(place, claim.context?.about, words);
      times.set(key, Math.max(claim.at, times.get(key) ?? 0));
    }
  }
  return (scope, { about, text }) =>
    times.get(keyOf(placeOf(scope), about, text)) ??
    (scope.space === UNSORTED ? times.get(keyOf('shared', about, text)) : undefined);
}
