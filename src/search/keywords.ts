// BM25 over shards of typed arrays, which load from storage with no parsing and no rebuilding.
import { sumBy } from 'es-toolkit';
import { firstNotBelow } from '../domain/sorted';
import { fnv1a } from '../text/fnv';
import { createTermReader } from '../text/terms';
import type { Hit } from './vectors';

const SATURATION = 1.2;
const MOST_COUNT = 255;

/** For each term, the rows that have it. A shard has at most 65,536 rows. */
export interface Postings {
  /** Hashes, sorted. The postings of `terms[i]` run from `starts[i]` to `starts[i + 1]`. */
  terms: Int32Array;
  starts: Uint32Array;
  rows: Uint16Array;
  counts: Uint8Array;
  /** Of each row, in terms. */
  lengths: Uint32Array;
  totalLength: number;
}

const NO_POSTINGS: Postings = {
  terms: new Int32Array(),
  starts: new Uint32Array(1),
  rows: new Uint16Array(),
  counts: new Uint8Array(),
  lengths: new Uint32Array(),
  totalLength: 0,
};

/** A row's text, or its number in the postings being revised. */
export type RowSource = string | number;

/** For each term's hash, the row of every occurrence in the new texts; and the length of each row. */
function occurrencesIn(sources: RowSource[], old: Postings): [Map<number, number[]>, Uint32Array] {
  const readTerms = createTermReader();
  const occurrences = new Map<number, number[]>();
  const lengths = Uint32Array.from(sources, (source, row) => {
    if (typeof source === 'number') return old.lengths[source]!;
    const terms = readTerms(source);
    for (const hash of terms.map(fnv1a)) if (!occurrences.get(hash)?.push(row)) occurrences.set(hash, [row]);
    return terms.length;
  });
  return [occurrences, lengths];
}

/** Postings of the given rows. Only new texts are read, and nothing stays of an old row that is left out. */
export function buildPostings(sources: RowSource[], old = NO_POSTINGS): Postings {
  const [occurrences, lengths] = occurrencesIn(sources, old);
  const movedTo = new Int32Array(old.lengths.length).fill(-1);
  for (const [row, source] of sources.entries()) if (typeof source === 'number') movedTo[source] = row;

  const room = old.rows.length + sumBy([...occurrences.values()], (found) => found.length);
  const [rows, counts] = [new Uint16Array(room), new Uint8Array(room)];
  const [terms, starts] = [[] as number[], [0]];
  let [size, oldTerm] = [0, 0];
  for (const hash of Int32Array.from([...old.terms, ...occurrences.keys()]).toSorted()) {
    if (hash === terms.at(-1)) continue;
    if (hash === old.terms[oldTerm]) {
      for (let i = old.starts[oldTerm]!, end = old.starts[++oldTerm]!; i < end; i++) {
        if (movedTo[old.rows[i]!]! < 0) continue;
        rows[size] = movedTo[old.rows[i]!]!;
        counts[size++] = old.counts[i]!;
      }
    }
    let previous = -1;
    for (const row of occurrences.get(hash) ?? []) {
      if (row !== previous) rows[size++] = previous = row;
      counts[size - 1] = Math.min(MOST_COUNT, counts[size - 1]! + 1);
    }
    if (size === starts.at(-1)) continue;
    terms.push(hash);
    starts.push(size);
  }
  return {
    terms: new Int32Array(terms),
    starts: new Uint32Array(starts),
    rows: rows.slice(0, size),
    counts: counts.slice(0, size),
    lengths,
    totalLength: lengths.reduce((sum, length) => sum + length, 0),
  };
}

/** Whether postings read from the store still have the shape for so many rows. */
export const coversRows = (postings: Partial<Postings> | undefined, count: number): boolean =>
  postings?.lengths?.length === count &&
  postings.starts?.[postings.terms?.length ?? -1] === (postings.rows?.length ?? -1);

/** Where a term's postings begin and end. */
export function runOf({ terms, starts }: Postings, term: string): [from: number, to: number] {
  const hash = fnv1a(term);
  const low = firstNotBelow(terms, hash);
  return terms[low] === hash ? [starts[low]!, starts[low + 1]!] : [0, 0];
}

/** Of a term that `having` of `total` texts have. */
export const rarityOf = (having: number, total: number): number =>
  Math.log(1 + (total - having + 0.5) / (having + 0.5));

/** What `count` occurrences are worth in a text that is `relativeLength` times the mean. One in a mean text is 1. */
export const worthOf = (count: number, relativeLength: number, lengthWeight = 0.75): number =>
  (count * (SATURATION + 1)) / (count + SATURATION * (1 - lengthWeight + lengthWeight * relativeLength));

export interface KeywordHit extends Hit {
  /** How many of the query's distinct terms the row has. */
  matched: number;
}

export function matchingRows(shards: Postings[], terms: string[]): KeywordHit[] {
  const rowCount = sumBy(shards, (shard) => shard.lengths.length);
  const meanLength = sumBy(shards, (shard) => shard.totalLength) / rowCount;
  const hits: KeywordHit[] = [];
  const hitAt: KeywordHit[][] = [];
  for (const term of new Set(terms)) {
    const runs = shards.map((shard) => runOf(shard, term));
    const having = sumBy(runs, ([from, to]) => to - from);
    const rarity = rarityOf(having, rowCount);
    for (const [shard, [from, to]] of runs.entries()) {
      const { rows, counts, lengths } = shards[shard]!;
      for (let i = from; i < to; i++) {
        const row = rows[i]!;
        const hit = ((hitAt[shard] ??= [])[row] ??= hits[hits.push({ shard, row, score: 0, matched: 0 }) - 1]!);
        hit.score += rarity * worthOf(counts[i]!, lengths[row]! / meanLength);
        hit.matched++;
      }
    }
  }
  return hits;
}
