export const DIMENSIONS = 384;
export const SIGN_WORDS = DIMENSIONS / 32;
// One scale for all vectors makes similarity exactly symmetric. No part of a unit vector here comes near 127 / 400.
export const SCALE = 400;
// The share of differing signs estimates the angle between two vectors; this is three standard errors of it.
const SIGN_SLACK = 0.076;

/** Rows of int8 vectors, with their signs packed beside them for a quick first look. */
export interface Vectors {
  values: Int8Array;
  signs: Int32Array;
}

export const quantise = (vector: Float32Array): Int8Array =>
  Int8Array.from(vector, (value) => Math.max(-127, Math.min(127, Math.round(value * SCALE))));

export function dequantise(values: Int8Array): Float32Array {
  const vector = new Float32Array(values.length);
  for (let i = 0; i < values.length; i++) vector[i] = values[i]! / SCALE;
  return vector;
}

/** The unit vector that lies `share` of the way from one to the other. */
export function blend(from: Float32Array, to: Float32Array, share: number): Float32Array {
  const mixed = from.map((value, i) => value + share * (to[i]! - value));
  const length = Math.hypot(...mixed);
  return mixed.map((value) => value / length);
}

export function signsOf(values: Int8Array): Int32Array {
  const signs = new Int32Array(values.length / 32);
  for (let i = 0; i < values.length; i++) signs[i >> 5]! |= ((0 - values[i]!) >>> 31) << (i & 31);
  return signs;
}

/** A missing vector is stored as zeros, which is similar to nothing. */
export function packVectors(rows: (Int8Array | undefined)[]): Vectors {
  const values = new Int8Array(rows.length * DIMENSIONS);
  for (const [row, vector] of rows.entries()) if (vector) values.set(vector, row * DIMENSIONS);
  return { values, signs: signsOf(values) };
}

export function vectorAt({ values }: Vectors, row: number): Int8Array | undefined {
  const vector = values.subarray(row * DIMENSIONS, (row + 1) * DIMENSIONS);
  return vector.some(Boolean) ? vector : undefined;
}

export function similarity(query: Int8Array, values: Int8Array, offset = 0): number {
  let sum = 0;
  for (let i = 0; i < DIMENSIONS; i++) sum += query[i]! * values[offset + i]!;
  return sum / (SCALE * SCALE);
}

export function differingSigns(querySigns: Int32Array, signs: Int32Array, offset: number): number {
  // Bits are counted within each byte, and twelve words cannot overflow one.
  let bytes = 0;
  for (let i = 0; i < SIGN_WORDS; i++) {
    const word = querySigns[i]! ^ signs[offset + i]!;
    const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
    const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    bytes += (nibbles + (nibbles >>> 4)) & 0x0f0f0f0f;
  }
  return (bytes & 0xff) + ((bytes >>> 8) & 0xff) + ((bytes >>> 16) & 0xff) + (bytes >>> 24);
}

export interface Hit {
  shard: number;
  row: number;
  score: number;
}

const mostDifferingAt = (floor: number): number => DIMENSIONS * (Math.acos(Math.min(1, floor)) / Math.PI + SIGN_SLACK);

/** Hands over each row that reaches the floor. `take` answers with the floor for the rest: the higher, the quicker. */
export function findSimilar(shards: Vectors[], query: Int8Array, floor: number, take: (hit: Hit) => number): void {
  const querySigns = signsOf(query);
  let mostDiffering = mostDifferingAt(floor);
  for (const [shard, { values, signs }] of shards.entries()) {
    for (let row = 0; row * SIGN_WORDS < signs.length; row++) {
      if (differingSigns(querySigns, signs, row * SIGN_WORDS) > mostDiffering) continue;
      const score = similarity(query, values, row * DIMENSIONS);
      if (score < floor) continue;
      floor = take({ shard, row, score });
      mostDiffering = mostDifferingAt(floor);
    }
  }
}

/** Rows at least `floor` similar to the query. Whether a row is found depends on that row and the query alone. */
export function similarRows(shards: Vectors[], query: Int8Array, floor: number): Hit[] {
  const hits: Hit[] = [];
  findSimilar(shards, query, floor, (hit) => {
    hits.push(hit);
    return floor;
  });
  return hits;
}
