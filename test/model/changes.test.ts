// When a later statement replaces an earlier one, on the real engine and model.
import { beforeAll, expect, it } from 'vitest';
import { loadNodeModel } from '../../tools/node-model';
import { createUser } from '../support/user';

let model;
beforeAll(async () => void (model = await loadNodeModel()));

async function tell(user, ...messages) {
  for (const text of messages) {
    await user.chat(`chat-${user.now}`, [text]);
    user.wait(9);
  }
  return user;
}
const told = async (...messages) => tell(await createUser(model), ...messages);
const inUse = async (user) => (await user.rows({ status: 'active' })).map(({ text }) => text).toReversed();

it.each([
  ['My daughter Maria is 5', 'My daughter Jane is 9'],
  ['I work at Siemens', 'I work at home on Fridays'],
  ['My car is a VW Golf', 'My car is insured with Aviva'],
  ["I love Greggs' sausage rolls", "I love Greggs' vegan sausage rolls"],
])('"%s" and "%s" both stand', async (...messages) => {
  expect(await inUse(await told(...messages))).toEqual(messages);
});

it.each([
  [[25, 50, 75, 100, 150].map((dose) => `I take ${dose}mg of sertraline every day`)],
  [['I moved from Graz to Porto', 'I moved from Porto to Berlin']],
])('of %j only the last is in use', async (messages) => {
  expect(await inUse(await told(...messages))).toEqual(messages.slice(-1));
});

it('a restriction passes to the successor', async () => {
  const user = await told('My salary is 52,000 a year');
  await user.does.setSending({ id: await user.idOf('salary'), rule: 'never' });
  await tell(user, 'My salary is 61,000 a year now');
  expect(await user.rows({ query: '61,000' })).toMatchObject([{ sending: 'never' }]);
  expect(await user.recalled('How much rent can I afford on my salary?')).toEqual([]);
});
