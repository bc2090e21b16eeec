// Tests when a later statement replaces an earlier one, with the real engine and model.
import { beforeAll, describe, expect, it } from 'vitest';
import { loadNodeModel } from '../../tools/node-model';
import { importFiles } from '../../tools/replay/import-files';
import { fileOf } from '../support/exports';
import { createUser, placeOf } from '../support/user';

let model;
beforeAll(async () => void (model = await loadNodeModel()));

async function tell(user, ...messages) {
  for (const text of messages) {
    await user.chat(`chat-${user.now}`, [text]);
    user.wait(9);
  }
  return user;
}
const userWhoSaid = async (...messages) => tell(await createUser(model), ...messages);
const activeTexts = async (user) => (await user.rows({ status: 'active' })).map(({ text }) => text).toReversed();

it.each([
  ['My daughter Maria is 5', 'My daughter Jane is 9'],
  ['I work at Siemens', 'I work at home on Fridays'],
  ['My car is a VW Golf', 'My car is insured with Aviva'],
  ["I love Greggs' sausage rolls", "I love Greggs' vegan sausage rolls"],
])('"%s" and "%s" both stay active', async (...messages) => {
  expect(await activeTexts(await userWhoSaid(...messages))).toEqual(messages);
});

it.each([
  [['Graz', 'Linz', 'Porto', 'Berlin', 'Leeds'].map((city) => `I live in ${city}`)],
  [['I live in Graz', ...['Linz', 'Porto', 'Berlin', 'Leeds'].map((city) => `I moved to ${city}`)]],
  [['我住在杭州', ...['成都', '北京', '深圳', '南京'].map((city) => `我搬到${city}了`)]],
  [[25, 50, 75, 100, 150].map((dose) => `I take ${dose}mg of sertraline every day`)],
  [['I moved from Graz to Porto', 'I moved from Porto to Berlin']],
])('only the last of %j stays active', async (messages) => {
  expect(await activeTexts(await userWhoSaid(...messages))).toEqual(messages.slice(-1));
});

it('a restriction passes to the memory that replaces the restricted one', async () => {
  const user = await userWhoSaid('My salary is 52,000 a year');
  await user.does.setSending({ id: await user.idOf('salary'), rule: 'never' });
  await tell(user, 'My salary is 61,000 a year now');
  expect(await user.rows({ query: '61,000' })).toMatchObject([{ sending: 'never' }]);
  expect(await user.recalled('How much rent can I afford on my salary?')).toEqual([]);
});

describe.each([
  ['I live in Graz', 'I moved to Porto'],
  ['我住在杭州', '我搬到成都了'],
])('a pinned "%s" followed by "%s"', (home, move) => {
  async function pinnedAndMoved(user) {
    await user.does.markMemories({ ids: [await user.idOf(home)], mark: 'pin' });
    user.wait(9);
    return (await tell(user, move)).recalled('Explain the TCP handshake');
  }

  it('passes its pin to the new memory if it was learned', async () => {
    expect(await pinnedAndMoved(await userWhoSaid(home))).toEqual([move]);
  });

  it('is not replaced if it was typed, and is sent with the new memory', async () => {
    const user = await createUser(model);
    await user.add(home);
    expect(await pinnedAndMoved(user)).toEqual([home, move]);
  });
});

describe.each(['I live in Porto', 'I moved to Porto'])('an imported home with no date is replaced by "%s"', (said) => {
  async function paste(user) {
    await user.does.greet({ place: placeOf(), health: 'ok' });
    await importFiles(user.engine, [fileOf('[unknown] - I live in Graz', 'memories.txt')]);
    await user.engine.catchUp();
    user.wait(9);
    return user;
  }
  const expected = [`active: ${said}`, 'superseded: I live in Graz'];

  it('said after the import', async () => {
    const user = await tell(await paste(await createUser(model)), said);
    expect(await user.memories()).toEqual(expected);
  });

  it('said before the import', async () => {
    expect(await (await paste(await userWhoSaid(said))).memories()).toEqual(expected);
  });
});
