import { sumBy } from 'es-toolkit';
import { free } from '../domain/free';

export const DIMENSIONS = 384;
export const SIGN_WORDS = DIMENSIONS / 32;
// One scale for all vectors makes similarity exactly symmetric. No component of the retriever's vectors comes near 127 / 400.
export const SCALE = 400;
// The share of differing signs estimates the angle between two vectors. This margin is three standard errors.
const SIGN_MARGIN = 0.076;
const COMPARED_FIRST = 128;

/** Rows of int8 vectors, with their sign bits, which rule out most rows cheaply. */
export interface Vectors {
  values: Int8Array;
  signs: Int32Array;
}

export function quantise(vector: Float32Array): Int8Array {
  const values = new Int8Array(vector.length);
  for (let i = 0; i < vector.length; i++) values[i] = Math.max(-127, Math.min(127, Math.round(vector[i]! * SCALE)));
  return values;
}

export function dequantise(values: Int8Array): Float32Array {
  const vector = new Float32Array(values.length);
  for (let i = 0; i < values.length; i++) vector[i] = values[i]! / SCALE;
  return vector;
}

/** The unit vector that lies `share` of the way from `from` to `to`. */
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
  // A search spends most of its time here. Unrolled integer arithmetic is twice as fast as the plain loop.
  let sum = 0;
  for (let i = 0; i < DIMENSIONS; i += 8) {
    const at = (offset + i) | 0;
    sum =
      (sum +
        Math.imul(query[i]!, values[at]!) +
        Math.imul(query[i + 1]!, values[(at + 1) | 0]!) +
        Math.imul(query[i + 2]!, values[(at + 2) | 0]!) +
        Math.imul(query[i + 3]!, values[(at + 3) | 0]!) +
        Math.imul(query[i + 4]!, values[(at + 4) | 0]!) +
        Math.imul(query[i + 5]!, values[(at + 5) | 0]!) +
        Math.imul(query[i + 6]!, values[(at + 6) | 0]!) +
        Math.imul(query[i + 7]!, values[(at + 7) | 0]!)) |
      0;
  }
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

const maxDifferingAt = (floor: number): number =>
  Math.floor(DIMENSIONS * (Math.acos(Math.min(1, floor)) / Math.PI + SIGN_MARGIN));

/** For each row of all shards, how many of its signs differ from the query's. */
function signDistances(shards: Vectors[], query: Int8Array): Uint16Array {
  const querySigns = signsOf(query);
  const distances = new Uint16Array(sumBy(shards, ({ signs }) => signs.length / SIGN_WORDS));
  let at = 0;
  for (const { signs } of shards)
    for (let offset = 0; offset < signs.length; offset += SIGN_WORDS)
      distances[at++] = differingSigns(querySigns, signs, offset);
  return distances;
}

/** The least distance within which there are `count` rows. */
function distanceCovering(distances: Uint16Array, count: number): number {
  const histogram = new Int32Array(DIMENSIONS + 1);
  for (let i = 0; i < distances.length; i++) histogram[distances[i]!]!++;
  const distance = histogram.findIndex((rows) => (count -= rows) <= 0);
  return distance < 0 ? DIMENSIONS : distance;
}

/**
 * Calls `onHit` for each row at least `floor` similar, likely rows first. `onHit` returns the floor for the remaining
 * rows. The sooner it rises, the fewer rows need an exact comparison.
 */
export function findSimilar(shards: Vectors[], query: Int8Array, floor: number, onHit: (hit: Hit) => number): void {
  const distances = signDistances(shards, query);
  let maxDiffering = maxDifferingAt(floor);
  function compareRows(fromDistance: number, toDistance: number): void {
    for (let shard = 0, at = 0; shard < shards.length; shard++) {
      const { values } = shards[shard]!;
      for (let row = 0, rows = values.length / DIMENSIONS; row < rows; row++) {
        const distance = distances[at++]!;
        if (distance > maxDiffering || distance > toDistance || distance < fromDistance) continue;
        const score = similarity(query, values, row * DIMENSIONS);
        if (score < floor) continue;
        floor = onHit({ shard, row, score });
        maxDiffering = maxDifferingAt(floor);
      }
    }
  }
  const near = distanceCovering(distances, COMPARED_FIRST);
  compareRows(0, near);
  compareRows(near + 1, DIMENSIONS);
  free(distances);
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
