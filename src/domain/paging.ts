// Long lists are requested one slice at a time.
import { z } from './zod';

export const sliceFields = { offset: z.int().min(0), limit: z.int().min(1).max(500) };

export interface Slice {
  offset: number;
  limit: number;
}

export interface Listing<Row> {
  total: number;
  rows: Row[];
}

/** Converts only the items in the slice to rows. */
export const listingOf = <Item, Row>(
  items: Item[],
  { offset, limit }: Slice,
  rowOf: (item: Item) => Row,
): Listing<Row> => ({
  total: items.length,
  rows: items.slice(offset, offset + limit).map(rowOf),
});

/** Makes a paged-list loader from rows that are already in memory. */
export const loadFrom =
  <Row>(rows: Row[]) =>
  async (slice: Slice): Promise<Listing<Row>> =>
    listingOf(rows, slice, (row) => row);
