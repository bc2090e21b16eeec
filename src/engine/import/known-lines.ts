import { isFromList } from '../../domain/claim';
import type { ListLine } from '../../domain/protocol/import';
import { isShared, UNSORTED, type Scope } from '../../domain/scope';
import type { State } from '../state/state';

/** Returns the time of the latest claim with these words in this scope, if there is one. */
export type KnownLines = (scope: Scope, line: ListLine) => number | undefined;

const SHARED = 'shared';
/** Matches any context, because an export contains only the context that could be shown at the time. */
const ANY_CONTEXT = '*';

const keyOf = (place: string, about = '', text: string): string =>
  [place, about, text].join('\n').toLowerCase().replace(/\s+/g, ' ');

const placeOf = ({ owner, space }: Scope): string => (isShared(space) ? SHARED : `${owner}/${space}`);

/** Scans the store once, so that checking a list takes linear time. */
export function knownLines({ graph }: State): KnownLines {
  const times = new Map<string, number>();
  for (const { claim } of graph.claimIndex.all()) {
    const { text, source, context, at } = claim;
    const keys = [text, source?.quote ?? text].map((words) => keyOf(placeOf(claim), context?.about, words));
    if (!source || !isFromList(source)) keys.push(keyOf(placeOf(claim), ANY_CONTEXT, text));
    for (const key of keys) times.set(key, Math.max(at, times.get(key) ?? 0));
  }
  return (scope, { about, text, exported }) => {
    // An export also contains shared memories, which must not be imported as the user's own.
    const places = [placeOf(scope), ...(exported && scope.space === UNSORTED ? [SHARED] : [])];
    const contexts = exported ? [about, ANY_CONTEXT] : [about];
    return places.flatMap((place) => contexts.map((context) => times.get(keyOf(place, context, text)))).find(Boolean);
  };
}
