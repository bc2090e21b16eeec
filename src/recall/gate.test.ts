import { expect, test } from 'vitest';
import versions from '../../training/weights/versions.json';
import { HINTED, STATED } from '../domain/claim';
import { gate } from './gate';
import weights from './gate-weights.json';
import introduction from './introduction-vectors.json';

test('the gate and the introduction were fitted to the shipped retriever', () =>
  expect([weights.retriever, introduction.retriever]).toEqual([versions.retriever, versions.retriever]));

test('thousands of hints make another hint harder to recall, but not a sure memory', () => {
  const vector = Float32Array.from(weights.narrow.slice(0, -1), (value) => value / Math.hypot(...weights.narrow));
  const chanceOf = (confidence, storeSize) => {
    const memory = {
      text: 'The api runs on two nodes',
      space: '',
      claims: [{ confidence }],
      safety: false,
      mention: false,
    };
    const candidates = [{ memory, match: { similarity: 0.6, vector } }];
    return gate({ words: 'scale it up', embedding: { bar: 0.3 }, candidates, storeSize, rarityOf: () => 1 })[0].chance;
  };
  const [small, manyHints, large] = [
    { all: 60, sure: 30 },
    { all: 3000, sure: 30 },
    { all: 3000, sure: 3000 },
  ];
  expect(chanceOf(STATED, manyHints)).toBe(chanceOf(STATED, small));
  expect(chanceOf(STATED, large)).toBeLessThan(chanceOf(STATED, small));
  expect(chanceOf(HINTED, manyHints)).toBeLessThan(chanceOf(HINTED, small));
});
