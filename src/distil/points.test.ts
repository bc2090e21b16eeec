import { expect, test } from 'vitest';
import { slice } from '../text/range';
import { goalIn } from './points';

test.for([
  ['I work as an engineer at Norda. parseTotal throws on empty rows.', 'parseTotal throws on empty rows.'],
  ['我是会计。这张表的合计总是不对。', '这张表的合计总是不对。'],
])('an introduction is no goal: %s', ([text, goal]) => expect(slice(text, goalIn(text))).toBe(goal));
