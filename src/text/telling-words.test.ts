import { expect, it } from 'vitest';
import { finderOf } from './occurrences';
import { slice } from './range';
import { tellingWordsOf } from './telling-words';

it.each([
  ['I live in Graz', ['Graz'], []],
  ["I'm coeliac", ['coeliac'], []],
  ['I take lithium in Graz (2026-03-01)', ['Graz'], ['lithium']],
  ['The ticket is HW-4412', ['HW-4412'], ['ticket']],
  ['我住在成都', ['成都'], []],
  ['我女儿叫林芊芊', ['林芊芊'], ['女儿']],
])('offers the telling words of "%s"', (statement, likely, others) => {
  const words = (isLikely) => tellingWordsOf([statement]).flatMap((one) => (one.isLikely === isLikely ? one.word : []));
  expect([words(true), words(false)]).toEqual([likely, others]);
});

it.each([
  ['Zorblax', "ZORBLAX's zorblaxes at zorblax.example, not Zorb", ['ZORBLAX', 'zorblaxes', 'zorblax.example']],
  ['HW-4412', 'hw-4412 and HW-9', ['hw-4412']],
  ['成都', '去成都吃饭，都成了', ['成都']],
  ['Will', 'Ask Will about wills', ['Will', 'wills']],
  ['Graz', '我在Graz住', ['Graz']],
])('finds %s in its other forms', (word, text, expected) => {
  expect(finderOf([word])(text).map((range) => slice(text, range))).toEqual(expected);
});
