// Long lists are asked for a slice at a time.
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

/** Only the items in the slice are made into rows. */
export const listingOf = <Item, Row>(
  items: Item[],
  { offset, limit }: Slice,
  rowOf: (item: Item) => Row,
): Listing<Row> => ({
  total: items.length,
  rows: items.slice(offset, offset + limit).map(rowOf),
});

/** A source for a paged list whose rows are all at hand. */
export const loadFrom =
  <Row>(rows: Row[]) =>
  async (slice: Slice): Promise<Listing<Row>> =>
    listingOf(rows, slice, (row) => row);
