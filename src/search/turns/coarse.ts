// Vectors at three bits a dimension. Turns are many and are only ranked, so the error of about 0.01 costs nothing.
import { DIMENSIONS, SCALE, SIGN_WORDS, signsOf } from '../vectors';

/** A row is its signs, then two bits of size for each dimension. A row of zeros is no vector. */
export const COARSE_WORDS = SIGN_WORDS + DIMENSIONS / 16;

/** The best four sizes for normally spread values in int8, and the bounds between them. */
const SIZES = [5, 15, 27, 44];
const BOUNDS = [10, 21, 36];
/** By sign and size. */
const VALUES = Int8Array.of(...SIZES.map((size) => -size), ...SIZES);

export function coarsen(vector: Int8Array): Int32Array {
  const row = new Int32Array(COARSE_WORDS);
  row.set(signsOf(vector));
  vector.forEach((value, i) => {
    const size = BOUNDS.findLastIndex((bound) => Math.abs(value) > bound) + 1;
    row[SIGN_WORDS + (i >> 4)]! |= size << ((i & 15) << 1);
  });
  return row;
}

export function hasCoarse(rows: Int32Array, row: number): boolean {
  for (let at = row * COARSE_WORDS, end = at + SIGN_WORDS; at < end; at++) if (rows[at]) return true;
  return false;
}

function valueAt(rows: Int32Array, offset: number, i: number): number {
  const sign = (rows[offset + (i >> 5)]! >>> (i & 31)) & 1;
  const size = (rows[offset + SIGN_WORDS + (i >> 4)]! >>> ((i & 15) << 1)) & 3;
  return VALUES[(sign << 2) | size]!;
}

/** Coarsening it gives the same row again. */
export const expand = (rows: Int32Array, row: number): Int8Array =>
  new Int8Array(DIMENSIONS).map((_, i) => valueAt(rows, row * COARSE_WORDS, i));

export function coarseSimilarity(query: Int8Array, rows: Int32Array, row: number): number {
  let sum = 0;
  for (let i = 0, offset = row * COARSE_WORDS; i < DIMENSIONS; i++) sum += query[i]! * valueAt(rows, offset, i);
  return sum / (SCALE * SCALE);
}
