import { expect, test } from 'vitest';
import { slice } from '../text/range';
import { chooseGoal, goalCandidatesIn } from './note-sentences';

function goalOf(text, memory = '') {
  const start = text.indexOf(memory);
  const goal = chooseGoal(goalCandidatesIn(text), memory ? [{ start, end: start + memory.length }] : []);
  return goal && slice(text, goal);
}

test.for([
  ['I work at Norda. parseTotal throws on empty rows.', 'I work at Norda', 'parseTotal throws on empty rows.'],
  ['我是会计。这张表的合计总是不对。', '我是会计', '这张表的合计总是不对。'],
])('a sentence that became a memory is not the goal: %s', ([text, memory, goal]) =>
  expect(goalOf(text, memory)).toBe(goal),
);

test.for([
  ['Good morning! The weather is awful today. Help me plan a trip.', 'Help me plan a trip.'],
  ['I need a better CV. The deadline is Friday.', 'I need a better CV.'],
  ['Hello Claude. The totals in this sheet are wrong.', 'The totals in this sheet are wrong.'],
])('the goal of "%s" is "%s"', ([text, goal]) => expect(goalOf(text)).toBe(goal));

test.for(['Good morning', 'Hi there!', '您好', '在吗'])('the greeting "%s" has no goal', (text) =>
  expect(goalOf(text)).toBeUndefined(),
);
