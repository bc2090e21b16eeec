import { describe, expect, it } from 'vitest';
import { judge, obviousRelation } from './judge';

const chances = (some) => ({ duplicate: 0, complement: 0, conflict: 0, coexist: 0, ...some });

describe('what words alone settle', () => {
  it.each([
    ['I live in Graz', "I've moved to Porto", 'conflict'],
    ['We live in Graz', 'We moved to Porto', 'conflict'],
    ['我住在南京', '上个月搬到厦门了（2026-11）', 'conflict'],
    ['我的婚礼定在五月（2027-05）', '我的婚礼定在十月（2027-10）', 'conflict'],
    ['I pay 900 in rent', 'I pay 950 in rent', 'conflict'],
    ['My laptop is a ThinkPad', 'My new laptop is a Framework 13', 'conflict'],
    ['Flat 14 pays 900', 'Flat 41 pays 950', 'coexist'],
    ['I live in Graz', 'My brother lives in Porto', undefined],
    ['I live in Graz', 'I live in a flat', undefined],
    ['My laptop is a ThinkPad', 'My laptop is slow', undefined],
    ['I work at Norda', "I run Norda's book club", undefined],
    ['I work at Norda', 'I work at Birchwood too', undefined],
  ])('"%s" then "%s"', (earlier, later, relation) => expect(obviousRelation(earlier, later, 0.6)).toBe(relation));
});

describe('judging', () => {
  it('never merges statements whose numbers differ', () => {
    expect(judge('I take 50mg', 'My dose is 100mg', chances({ duplicate: 1 }), 0.98)).toBe('unsure');
  });

  it('lets distant statements conflict only with words of change', () => {
    const verdicts = ['I paint', 'I retired'].map(
      (later) => obviousRelation('I teach', later, 0.35) ?? judge('I teach', later, chances({ conflict: 0.95 }), 0.35),
    );
    expect(verdicts).toEqual(['coexist', 'conflict']);
  });
});
