import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildPostings } from './keywords';
import { packPostings, unpackPostings } from './packed-postings';

test('any postings come out of their packing as they went in', () =>
  fc.assert(
    fc.property(fc.int32Array(), fc.uint32Array(), fc.uint16Array(), (terms, starts, rows) => {
      const postings = { ...buildPostings(['a word', '一个词']), terms, starts, rows };
      expect(unpackPostings(packPostings(postings))).toEqual(postings);
    }),
    { seed: 1 },
  ));
