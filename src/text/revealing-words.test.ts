import { expect, it } from 'vitest';
import { revealingWordsOf } from './revealing-words';

it.each([
  ['I live in Graz', ['Graz'], []],
  ["I'm coeliac", ['coeliac'], []],
  ['I take lithium in Graz (2026-03-01)', ['Graz'], ['lithium']],
  ['The ticket is HW-4412', ['HW-4412'], ['ticket']],
  ['我住在成都', ['成都'], []],
  ['我女儿叫林芊芊', ['林芊芊'], ['女儿']],
])('offers the revealing words of "%s"', (claim, likely, others) => {
  const words = (isLikely) => revealingWordsOf([claim]).flatMap((one) => (one.isLikely === isLikely ? one.word : []));
  expect([words(true), words(false)]).toEqual([likely, others]);
});
