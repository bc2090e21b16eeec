// Opens a list from another page. The filter may contain the user's words, so it is not put in the URL or the history.
import type { Filter } from './filters';

let pendingFilter: Filter = {};

export function openList(page: 'memories' | 'mentions', filter: Filter): void {
  pendingFilter = filter;
  location.hash = page;
}

/** Returns the filter passed to `openList`, and clears it. */
export function takeFilter(): Filter {
  const filter = pendingFilter;
  pendingFilter = {};
  return filter;
}
