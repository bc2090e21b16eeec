import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Shortlist } from './shortlist';

const isWanted = ({ order }) => order % 3 > 0;

test('a shortlist is the start of the sorted list of wanted items', () => {
  const agrees = (scores, count) => {
    const items = scores.map((score, order) => ({ score, order }));
    const shortlist = new Shortlist(count, isWanted);
    for (const item of items) shortlist.offer(item);
    const sorted = items.filter(isWanted).toSorted((a, b) => b.score - a.score);
    expect(shortlist.items).toEqual(sorted.slice(0, count));
  };
  fc.assert(fc.property(fc.array(fc.integer({ min: -3, max: 3 })), fc.integer({ min: 1, max: 5 }), agrees), {
    seed: 1,
  });
});
