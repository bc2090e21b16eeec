// Vectors quantised to three bits per dimension, to save space. The error of about 0.01 is too small to affect ranking.
import { DIMENSIONS, SCALE, SIGN_WORDS, signsOf } from '../vectors';

/** A row has the sign bits, then two bits of magnitude for each dimension. A row of zeros means no vector. */
export const COARSE_WORDS = SIGN_WORDS + DIMENSIONS / 16;

/** The best four magnitudes for normally distributed int8 values, and the bounds between them. */
const MAGNITUDES = [5, 15, 27, 44];
const BOUNDS = [10, 21, 36];
/** Indexed by sign and magnitude. */
const VALUES = Int8Array.of(...MAGNITUDES.map((magnitude) => -magnitude), ...MAGNITUDES);

export function coarsen(vector: Int8Array): Int32Array {
  const row = new Int32Array(COARSE_WORDS);
  row.set(signsOf(vector));
  vector.forEach((value, i) => {
    const magnitude = BOUNDS.findLastIndex((bound) => Math.abs(value) > bound) + 1;
    row[SIGN_WORDS + (i >> 4)]! |= magnitude << ((i & 15) << 1);
  });
  return row;
}

export function hasCoarse(rows: Int32Array, row: number): boolean {
  for (let at = row * COARSE_WORDS, end = at + SIGN_WORDS; at < end; at++) if (rows[at]) return true;
  return false;
}

function valueAt(rows: Int32Array, offset: number, i: number): number {
  const sign = (rows[offset + (i >> 5)]! >>> (i & 31)) & 1;
  const magnitude = (rows[offset + SIGN_WORDS + (i >> 4)]! >>> ((i & 15) << 1)) & 3;
  return VALUES[(sign << 2) | magnitude]!;
}

/** The row as an int8 vector. `coarsen` turns it back into the same row. */
export const expand = (rows: Int32Array, row: number): Int8Array =>
  new Int8Array(DIMENSIONS).map((_, i) => valueAt(rows, row * COARSE_WORDS, i));

export function coarseSimilarity(query: Int8Array, rows: Int32Array, row: number): number {
  let sum = 0;
  for (let i = 0, offset = row * COARSE_WORDS; i < DIMENSIONS; i++) sum += query[i]! * valueAt(rows, offset, i);
  return sum / (SCALE * SCALE);
}
