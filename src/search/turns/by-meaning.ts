import { mean } from 'es-toolkit';
import { differingSigns, DIMENSIONS, signsOf } from '../vectors';
import { COARSE_WORDS, coarseSimilarity, hasCoarse } from './coarse';
import type { Corpus } from './corpus';

const SAMPLED = 400;
/** A few turns, or near copies of one, give no spread to go by. These stand in for it. */
const USUAL = { similarity: 0.1, spread: 0.1, rows: 10 };

/** How near the rows of a corpus are to a query. */
export class Nearness {
  private readonly centre: number;
  private readonly spread: number;
  private readonly shardOf: Uint16Array;

  constructor(
    private readonly corpus: Corpus,
    private readonly query: Int8Array,
  ) {
    this.shardOf = new Uint16Array(corpus.size);
    for (const [shard, offset] of corpus.offsets.entries()) this.shardOf.fill(shard, offset, corpus.offsets[shard + 1]);
    const sample = Array.from({ length: USUAL.rows }, (_, i) => USUAL.similarity + USUAL.spread * (-1) ** i);
    // An odd stride meets both speakers.
    for (let row = 0; row < corpus.size; row += Math.floor(corpus.size / SAMPLED) | 1) {
      const found = this.similarityOf(row);
      if (found !== undefined) sample.push(found);
    }
    this.centre = mean(sample);
    this.spread = Math.sqrt(mean(sample.map((value) => (value - this.centre) ** 2)));
  }

  /** Undefined for a row that has no vector yet. */
  similarityOf(row: number): number | undefined {
    const shard = this.shardOf[row]!;
    const { vectors } = this.corpus.shards[shard]!;
    const own = row - this.corpus.offsets[shard]!;
    return vectors && hasCoarse(vectors, own) ? coarseSimilarity(this.query, vectors, own) : undefined;
  }

  /** In standard deviations above the usual similarity to this query. */
  standing(found: number): number {
    return (found - this.centre) / this.spread;
  }

  /** The rows likeliest to be near, judged by signs alone. */
  likeliest(count: number): number[] {
    const { shards, offsets, size, wanted } = this.corpus;
    const querySigns = signsOf(this.query);
    const agreeing = new Float32Array(size);
    for (const [shard, { vectors, times }] of shards.entries()) {
      if (!vectors) continue;
      for (let own = 0, row = offsets[shard]!; own < times.length; own++, row++) {
        if (wanted[row] && hasCoarse(vectors, own))
          agreeing[row] = DIMENSIONS - differingSigns(querySigns, vectors, own * COARSE_WORDS);
      }
    }
    return this.corpus.best(agreeing, count);
  }
}
