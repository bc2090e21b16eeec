import fc from 'fast-check';
import { expect, it } from 'vitest';
import { finderOf } from './occurrences';
import { slice } from './range';

const found = (phrase, text) => finderOf([phrase])(text).map((range) => slice(text, range));

it.each([
  [
    'New York',
    'a new Skoda in York, then new  york, New-York and **New** York',
    ['new  york', 'New-York', 'New** York'],
  ],
  ['New York', 'It is new. York is old', []],
  ['Mark', "marking marks for MARK's market, mark_v2", ['MARK', 'mark']],
  ['anna@in.com', 'Anna in com, anna@in.company, <Anna@in.com>.', ['Anna@in.com']],
  ['Jose', 'José, Jose\u0301 and Josef', ['José', 'Jose\u0301']],
  ['Łódź', 'lodz or ŁÓDŹ', ['lodz', 'ŁÓDŹ']],
  ['strasse', 'die Straße', ['Straße']],
  ["O'Neil", 'o’neil, not O Neil', ['o’neil']],
  ['cat', 'education, a cat, cats', ['cat']],
  ['C', 'C++, C# and C', ['C']],
  ['c++', 'C++ and C', ['C++']],
  ['HW-4412', 'hw-4412, ＨＷ－４４１２ and HW-9', ['hw-4412', 'ＨＷ－４４１２']],
  ['成都', '去成都吃饭，完成，都好', ['成都']],
  ['Graz', '我在Graz住', ['Graz']],
  ['iPhone 手机', '我的iphone手机', ['iphone手机']],
  ['서울', '서울에 산다', ['서울']],
  ['?!', 'what?!', []],
])('finds %s in "%s"', (phrase, text, expected) => {
  expect(found(phrase, text)).toEqual(expected);
});

it('finds any phrase that stands between spaces', () => {
  const words = fc.array(fc.constantFrom('a', 'Né', '成', '都', 'c#', '7', ' ', '-', '.', '@', 'ß'), { maxLength: 8 });
  const property = fc.property(words, (parts) => {
    const phrase = `x${parts.join('')}y`;
    expect(found(phrase, `before ${phrase} after`)).toEqual([phrase]);
  });
  fc.assert(property, { seed: 1 });
});

it.each(['a ', '成', '-', 'é', 'a+'])('reads 200,000 times "%s" in linear time', (unit) => {
  const started = performance.now();
  expect(found('b c', `b${unit.repeat(200_000)}.c`)).toEqual([]);
  expect(performance.now() - started).toBeLessThan(4000);
});
