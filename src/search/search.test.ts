import { range, sortBy } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { termsOf } from '../text/terms';
import { buildPostings, findMatching } from './keywords';
import { packVectors, quantise, SCALE, similarity, similarRows } from './vectors';

const TEXTS = [
  'I was running late',
  'ticket HW-4412 in parseInvoice',
  'ticket HW-4421',
  '我下周去成都出差',
  '成绩都很好',
];
function matchingRows(shards, terms) {
  const hits = [];
  findMatching(shards, terms, (hit) => hits.push(hit));
  return hits;
}
const best = (query) =>
  TEXTS[matchingRows([buildPostings(TEXTS)], termsOf(query)).toSorted((a, b) => b.score - a.score)[0]?.row];

describe('keywords', () => {
  it.each([
    ['runs', 0],
    ['hw-4412', 1],
    ['invoice', 1],
    ['4421', 2],
    ['成都', 3],
    ['the', -1],
  ])('finds %s', (query, row) => {
    expect(best(query)).toBe(TEXTS[row]);
  });

  it('are the same when revised as when built afresh', () => {
    const texts = fc.array(fc.constantFrom(...TEXTS, ''), { maxLength: 6 });
    const hitsIn = (postings) => sortBy(matchingRows([postings], termsOf(TEXTS.join(' '))), ['row']);
    const property = fc.property(texts, texts, (before, after) => {
      const sources = after.map((text, row) => (before[row + 1] === text ? row + 1 : text));
      const [revised, afresh] = [buildPostings(sources, buildPostings(before)), buildPostings(after)];
      expect([revised.terms, hitsIn(revised)]).toEqual([afresh.terms, hitsIn(afresh)]);
    });
    fc.assert(property, { seed: 1 });
  });

  it('finds every term of a large shard, and no other', () => {
    const postings = buildPostings(range(2000).map((row) => `code${row}`));
    const rowsOf = (number) => matchingRows([postings], [`code${number}`]).map(({ row }) => row);
    expect(range(4000).flatMap(rowsOf)).toEqual(range(2000));
  });

  it('scores the same however the texts are sharded', () => {
    const scores = (shards) =>
      matchingRows(
        shards.map((texts) => buildPostings(texts)),
        termsOf('ticket 4412 成都'),
      )
        .map(({ score }) => score)
        .toSorted();
    expect(scores([TEXTS.slice(0, 2), [], TEXTS.slice(2)])).toEqual(scores([TEXTS]));
  });
});

describe('vectors', () => {
  it('have the dot product as their similarity', () => {
    const vector = fc.int8Array({ minLength: 384, maxLength: 384 });
    const property = fc.property(vector, vector, (a, b) => {
      const dot = a.reduce((sum, value, i) => sum + value * b[i], 0);
      expect(similarity(a, packVectors([a, b]).values, 384)).toBe(dot / SCALE ** 2);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it('finds nearly every row over the floor, and none under it', () => {
    const noise = fc.sample(
      fc.noBias(fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 384, maxLength: 384 })),
      { seed: 1, numRuns: 500 },
    );
    function unit(values) {
      const length = Math.hypot(...values);
      return quantise(Float32Array.from(values, (value) => value / length));
    }
    const rows = noise.map((values, row) => unit(values.map((value, i) => value + (noise[0][i] * row) / 500)));
    const expected = rows.filter((row) => similarity(rows[0], row) >= 0.45).length;
    const hits = similarRows([packVectors(rows)], rows[0], 0.45);
    expect(expected).toBeGreaterThan(100);
    expect(hits.length / expected).toBeGreaterThan(0.99);
    expect(Math.min(...hits.map(({ score }) => score))).toBeGreaterThanOrEqual(0.45);
  });
});
