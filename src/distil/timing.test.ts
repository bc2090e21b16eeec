import { describe, expect, it } from 'vitest';
import { dayOf } from '../text/dates';
import { dated } from './timing';

const AT = new Date(2024, 2, 10, 12).getTime();

describe('dates in a statement sent on 2024-03-10', () => {
  it.each([
    ['I moved yesterday', ' (2024-03-09)', undefined],
    ['I quit last month', ' (2024-02)', undefined],
    ["I've been vegan since June", ' (2023-06)', undefined],
    ['I start at Norda next month', ' (2024-04)', undefined],
    ['Sitting the bar exam in july', ' (2024-07)', '2024-08-03'],
    ["I'm in a cast until May", ' (2024-05)', '2024-06-03'],
    ['My viva is on 2 April', ' (2024-04-02)', '2024-04-05'],
    ['我昨天搬到了杭州', '（2024-03-09）', undefined],
    ['我上个月辞职了', '（2024-02）', undefined],
    ['我去年做过手术', '（2023）', undefined],
    ['我下周去成都出差', '（2024-03-11 – 2024-03-17）', '2024-03-20'],
    ['我六月考研究生', '（2024-06）', '2024-07-03'],
    ["I'm staying with my aunt temporarily", '', '2024-06-08'],
    ["I haven't drunk for six years", '', undefined],
    ['My birthday is 3 April', '', undefined],
    ['I swim every Tuesday', '', undefined],
    ['My daughter April is 4', '', undefined],
    ['I prefer Markdown', '', undefined],
    ['我怀过两次，孩子三个月大', '', undefined],
  ])('%s', (statement, note, until) => {
    const { text, validUntil } = dated(statement, AT);
    expect([text, validUntil && dayOf(validUntil)]).toEqual([statement + note, until]);
  });
});
