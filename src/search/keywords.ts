// BM25 over shards of typed arrays, which load from storage with no parsing and no rebuilding.
import { termsOf } from '../text/terms';
import type { Hit } from './vectors';

const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;
const MOST_ROWS = 2 ** 16;

/** One posting for each term of each text, sorted by the term's hash. */
export interface Postings {
  terms: Uint32Array;
  rows: Uint16Array;
  counts: Uint8Array;
  lengths: Uint32Array;
  totalLength: number;
}

/** FNV-1a. */
function hashOf(term: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < term.length; i++) hash = Math.imul(hash ^ term.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

export function buildPostings(texts: string[]): Postings {
  const keysByRow = texts.map((text, row) => termsOf(text).map((term) => hashOf(term) * MOST_ROWS + row));
  const keys = Float64Array.from(keysByRow.flat()).toSorted();
  const distinct: number[] = [];
  const counts: number[] = [];
  for (const key of keys) {
    if (key === distinct.at(-1)) counts[counts.length - 1]!++;
    else counts[distinct.push(key) - 1] = 1;
  }
  return {
    terms: new Uint32Array(distinct.map((key) => Math.floor(key / MOST_ROWS))),
    rows: new Uint16Array(distinct.map((key) => key % MOST_ROWS)),
    counts: new Uint8Array(counts.map((count) => Math.min(count, 255))),
    lengths: new Uint32Array(keysByRow.map((row) => row.length)),
    totalLength: keys.length,
  };
}

function firstAtLeast(sorted: Uint32Array, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export interface KeywordHit extends Hit {
  /** How many of the query's distinct terms the row has. */
  matched: number;
}

export function matchingRows(shards: Postings[], terms: string[]): KeywordHit[] {
  const rowCount = shards.reduce((sum, shard) => sum + shard.lengths.length, 0);
  const meanLength = shards.reduce((sum, shard) => sum + shard.totalLength, 0) / rowCount;
  const hits: KeywordHit[] = [];
  const hitAt: KeywordHit[][] = [];
  for (const hash of new Set(terms.map(hashOf))) {
    const runs = shards.map((shard) => [firstAtLeast(shard.terms, hash), firstAtLeast(shard.terms, hash + 1)] as const);
    const frequency = runs.reduce((sum, [from, to]) => sum + to - from, 0);
    const rarity = Math.log(1 + (rowCount - frequency + 0.5) / (frequency + 0.5));
    for (const [shard, [from, to]] of runs.entries()) {
      const { rows, counts, lengths } = shards[shard]!;
      for (let i = from; i < to; i++) {
        const row = rows[i]!;
        const hit = ((hitAt[shard] ??= [])[row] ??= hits[hits.push({ shard, row, score: 0, matched: 0 }) - 1]!);
        const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * lengths[row]!) / meanLength);
        hit.score += (rarity * counts[i]! * (SATURATION + 1)) / (counts[i]! + damping);
        hit.matched++;
      }
    }
  }
  return hits;
}
