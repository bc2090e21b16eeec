import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createUser, placeOf } from '../../../test/support/user';
import { withTail } from './tail';

const show = (user, messages, more) => user.chat('c', messages, { from: 'tail', ...more });
const showAlone = (user, turn) =>
  user.does.capture({
    place: placeOf('c'),
    url: 'https://chat.test/c',
    title: '',
    turns: [turn],
    from: 'tail',
    seenAt: 0,
  });
const stored = async (user) =>
  (await user.does.readTurns({ chat: 'test:c', query: '', offset: 0, limit: 500 })).map(({ text }) => text);
const messagesOf = async (user) => (await stored(user)).filter((_, i) => i % 2 === 0);

it.each([
  ['keeps its id and length', 'c-1'],
  ['gets a new id', 'new'],
])('withdraws the memories of an edited message when it %s', async (_, id) => {
  const user = await createUser();
  await show(user, ['Hello', 'my pet is Miso']);
  await show(user, ['Hello', { id, text: 'my pet is Rexy' }]);
  await show(user, ['Hello', { id, text: 'my pet is Rexy' }]);
  expect(await messagesOf(user)).toEqual(['Hello', 'my pet is Rexy']);
  expect(await user.memories()).toEqual(['active: My pet is Rexy']);
});

it('stores a retried reply, and keeps it when the message is later shown without a reply', async () => {
  const user = await createUser();
  await show(user, [{ text: 'Hello', reply: 'One' }]);
  await show(user, [{ text: 'Hello', reply: 'Two' }]);
  await showAlone(user, { id: 'c-0', role: 'user', text: 'Hello' });
  expect(await stored(user)).toEqual(['Hello', 'Two']);
});

it('keeps the exact text of a stored exchange, and adds the rows after it', async () => {
  const user = await createUser();
  await user.chat('c', [
    { id: 'exported', text: 'my pet is Miso', reply: 'A **cat**! See [this](https://cats.test).' },
  ]);
  await show(user, [{ text: 'my pet is Miso', reply: 'A cat! See this.' }, 'Thanks']);
  expect(await stored(user)).toEqual([
    'my pet is Miso',
    'A **cat**! See [this](https://cats.test).',
    'Thanks',
    'Noted.',
  ]);
});

it('keeps out an earlier row that may have been said in a pause', async () => {
  const user = await createUser();
  await user.does.changeSettings({ pausedUntil: user.now + 1000 });
  user.wait(1);
  await showAlone(user, { id: 'c-1', role: 'user', text: 'Hello', at: user.now });
  await show(user, ['my pet is Miso', 'Hello']);
  expect(await user.dump()).toContain('Hello');
  expect(await user.dump()).not.toContain('Miso');
});

it('rebuilds a chat in order from any overlapping tails, even if its messages repeat', () => {
  const step = fc.record({ text: fc.constantFrom('ok', 'go on', 'why?'), shown: fc.integer({ min: 2, max: 5 }) });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      const rows = steps.map(({ text }, i) => ({ id: `row-${i}`, role: 'user', text, fingerprint: text, at: 0 }));
      const turns = steps.reduce((before, { shown }, i) => withTail(before, rows.slice(0, i + 1).slice(-shown)), []);
      expect(turns.map(({ id }) => id)).toEqual(rows.map(({ id }) => id));
    }),
    { seed: 9, numRuns: 500 },
  );
});

it('does not let an old chat without times replace a memory, until its message is edited', async () => {
  const user = await createUser();
  await user.chat('dated', ['my city is Porto']);
  user.wait(1);
  await show(user, ['my city is Graz']);
  expect(await user.memories()).toEqual(['active: My city is Porto', 'superseded: My city is Graz']);
  await show(user, ['my city is Linz']);
  expect(await user.memories()).toEqual(['active: My city is Linz', 'superseded: My city is Porto']);
});
