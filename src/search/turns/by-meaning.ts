import { mean } from 'es-toolkit';
import { differingSigns, DIMENSIONS, signsOf } from '../vectors';
import { COARSE_WORDS, coarseSimilarity, hasCoarse } from './coarse';
import type { Corpus } from './corpus';

const SAMPLE_SIZE = 400;
/** Added to the sample, because a few turns, or many copies of one, would give a useless standard deviation. */
const PRIOR = { similarity: 0.1, deviation: 0.1, rows: 10 };

/** Compares the vectors of a corpus with that of a query. */
export class VectorScorer {
  private readonly mean: number;
  private readonly deviation: number;

  constructor(
    private readonly corpus: Corpus,
    private readonly query: Int8Array,
  ) {
    const sample = Array.from({ length: PRIOR.rows }, (_, i) => PRIOR.similarity + PRIOR.deviation * (-1) ** i);
    // Turns alternate between the speakers, so an odd step samples both.
    for (let row = 0; row < corpus.size; row += Math.floor(corpus.size / SAMPLE_SIZE) | 1) {
      const similarity = this.similarityOf(row);
      if (similarity !== undefined) sample.push(similarity);
    }
    this.mean = mean(sample);
    this.deviation = Math.sqrt(mean(sample.map((value) => (value - this.mean) ** 2)));
  }

  /** Undefined for a row that has no vector yet. */
  similarityOf(row: number): number | undefined {
    const shard = this.corpus.shardOf[row]!;
    const { vectors } = this.corpus.shards[shard]!;
    const shardRow = row - this.corpus.offsets[shard]!;
    return vectors && hasCoarse(vectors, shardRow) ? coarseSimilarity(this.query, vectors, shardRow) : undefined;
  }

  /** How many standard deviations a similarity is above the mean for this query. */
  zScore(similarity: number): number {
    return (similarity - this.mean) / this.deviation;
  }

  /** The rows that are probably the most similar. Only the signs of the vectors are compared. */
  candidates(count: number): number[] {
    const { shards, offsets, size, wanted, pool } = this.corpus;
    const querySigns = signsOf(this.query);
    const equalSigns = pool.take(Float32Array, size);
    for (const [shard, { vectors, times }] of shards.entries()) {
      if (!vectors) continue;
      for (let shardRow = 0, row = offsets[shard]!; shardRow < times.length; shardRow++, row++) {
        if (wanted[row] && hasCoarse(vectors, shardRow))
          equalSigns[row] = DIMENSIONS - differingSigns(querySigns, vectors, shardRow * COARSE_WORDS);
      }
    }
    return this.corpus.best(equalSigns, count);
  }
}
