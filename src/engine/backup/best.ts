import { orderBy } from 'es-toolkit';

/** The item that ranks highest by the first criterion, with ties broken by the following ones. */
export const best = <Item extends object>(items: Item[], ...ranks: ((item: Item) => unknown)[]): Item =>
  orderBy(items, ranks, ['desc'])[0]!;
