// Goes to a list from another page. The filter may hold the user's words, so it stays out of the address and the history.
import type { Filter } from './filters';

let waiting: Filter = {};

export function openList(page: 'memories' | 'mentions', filter: Filter): void {
  waiting = filter;
  location.hash = page;
}

/** The filter that the list was opened with, once. */
export function takeFilter(): Filter {
  const filter = waiting;
  waiting = {};
  return filter;
}
