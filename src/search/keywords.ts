// BM25 over shards of typed arrays, which load from storage with no parsing and no rebuilding.
import { sumBy } from 'es-toolkit';
import { free } from '../domain/free';
import { fnv1a } from '../text/fnv';
import { createTermReader } from '../text/terms';
import type { Hit } from './vectors';

const SATURATION = 1.2;
const MAX_COUNT = 255;

/** For each term, the rows that have it. A shard has at most 65,536 rows. */
export interface Postings {
  /** Hashes, sorted. The postings of `terms[i]` run from `starts[i]` to `starts[i + 1]`. */
  terms: Int32Array;
  starts: Uint32Array;
  rows: Uint16Array;
  counts: Uint8Array;
  /** The number of terms in each row. */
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

/** Builds the postings of the given rows. Only new texts are tokenised. An old row that is not listed is dropped. */
export function buildPostings(sources: RowSource[], old = NO_POSTINGS): Postings {
  const [occurrences, lengths] = occurrencesIn(sources, old);
  const movedTo = new Int32Array(old.lengths.length).fill(-1);
  for (const [row, source] of sources.entries()) if (typeof source === 'number') movedTo[source] = row;

  const room = old.rows.length + sumBy([...occurrences.values()], (found) => found.length);
  const [rows, counts] = [new Uint16Array(room), new Uint8Array(room)];
  const [terms, starts] = [[] as number[], [0]];
  let [size, oldTerm] = [0, 0];
  const hashes = Int32Array.from([...old.terms, ...occurrences.keys()]).sort();
  for (const hash of hashes) {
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
      counts[size - 1] = Math.min(MAX_COUNT, counts[size - 1]! + 1);
    }
    if (size === starts.at(-1)) continue;
    terms.push(hash);
    starts.push(size);
  }
  const postings = {
    terms: new Int32Array(terms),
    starts: new Uint32Array(starts),
    rows: rows.slice(0, size),
    counts: counts.slice(0, size),
    lengths,
    totalLength: lengths.reduce((sum, length) => sum + length, 0),
  };
  free(rows, counts, hashes);
  return postings;
}

/** Whether postings read from the store are complete for `count` rows. */
export const coversRows = (postings: Partial<Postings> | undefined, count: number): boolean =>
  postings?.lengths?.length === count &&
  postings.starts?.[postings.terms?.length ?? -1] === (postings.rows?.length ?? -1);

function runOfHash({ terms, starts }: Postings, hash: number): [from: number, to: number] {
  // Hashes are spread evenly, so a hash's value nearly gives its place. A binary search would miss the cache more often.
  let at = Math.floor((hash / 2 ** 32 + 0.5) * terms.length);
  while (at > 0 && terms[at - 1]! >= hash) at--;
  while (at < terms.length && terms[at]! < hash) at++;
  return terms[at] === hash ? [starts[at]!, starts[at + 1]!] : [0, 0];
}

/** Where a term's postings begin and end. */
export const runOf = (postings: Postings, term: string): [from: number, to: number] => runOfHash(postings, fnv1a(term));

/** How many rows have a term. */
export function countRowsWith(shards: Postings[], term: string): number {
  const hash = fnv1a(term);
  return sumBy(shards, (shard) => runOfHash(shard, hash).reduce((from, to) => to - from));
}

/** BM25's inverse document frequency, for a term that `having` of `total` texts contain. */
export const rarityOf = (having: number, total: number): number =>
  Math.log(1 + (total - having + 0.5) / (having + 0.5));

/** BM25's weight for `count` occurrences in a text of `relativeLength` times the mean length. */
export const termWeightOf = (count: number, relativeLength: number, lengthWeight = 0.75): number =>
  (count * (SATURATION + 1)) / (count + SATURATION * (1 - lengthWeight + lengthWeight * relativeLength));

export interface KeywordHit extends Hit {
  /** How many of the query's distinct terms the row has. */
  matched: number;
}

/** A common term is in thousands of rows, so scores add up in flat arrays. Searches reuse them, to make less garbage. */
let totals = { scores: new Float64Array(), matched: new Uint16Array() };

function emptyTotals(rowCount: number): typeof totals {
  if (totals.scores.length < rowCount)
    totals = { scores: new Float64Array(2 * rowCount), matched: new Uint16Array(2 * rowCount) };
  return { scores: totals.scores.fill(0, 0, rowCount), matched: totals.matched.fill(0, 0, rowCount) };
}

/** Calls `onHit` with the BM25 score of each row that has any of the terms. `onHit` must not start another search. */
export function findMatching(shards: Postings[], terms: string[], onHit: (hit: KeywordHit) => void): void {
  if (terms.length === 0) return;
  let rowCount = 0;
  const firstRows = shards.map(({ lengths }) => (rowCount += lengths.length) - lengths.length);
  const meanLength = sumBy(shards, (shard) => shard.totalLength) / rowCount;
  const { scores, matched } = emptyTotals(rowCount);
  const [foundShards, foundRows] = [[] as number[], [] as number[]];
  for (const hash of [...new Set(terms)].map(fnv1a)) {
    const runs = shards.map((shard) => runOfHash(shard, hash));
    const having = sumBy(runs, (run) => run[1] - run[0]);
    const rarity = rarityOf(having, rowCount);
    runs.forEach((run, shard) => {
      const { rows, counts, lengths } = shards[shard]!;
      for (let i = run[0]; i < run[1]; i++) {
        const row = rows[i]!;
        const at = firstRows[shard]! + row;
        scores[at]! += rarity * termWeightOf(counts[i]!, lengths[row]! / meanLength);
        if (matched[at]!++ > 0) continue;
        foundShards.push(shard);
        foundRows.push(row);
      }
    });
  }
  foundRows.forEach((row, i) => {
    const shard = foundShards[i]!;
    const at = firstRows[shard]! + row;
    onHit({ shard, row, score: scores[at]!, matched: matched[at]! });
  });
}
