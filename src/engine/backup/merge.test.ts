// Tests which value wins when two syncing browsers differ. `converge.test.ts` tests that they always end up equal.
import { range } from 'es-toolkit';
import { describe, expect, it, vi } from 'vitest';
import { backUp, contentsOf, restore } from '../../../test/support/backups';
import { accept, createMember, publish } from '../../../test/support/packs';
import { importChats, placesOf } from '../../../test/support/planted';
import { carry, merge, pairUp, recordsOf } from '../../../test/support/records';
import { toyModel, widerReader } from '../../../test/support/toy-model';
import { createUser, placeOf, START } from '../../../test/support/user';
import { DAY, HOUR, UNDO_MS } from '../../domain/time';
import { containsForgotten, leftoverOf } from './leftovers';
import { mergeRecords } from './merge';

const EVERYTHING = { chats: true, sent: true };
const MEMORIES_ONLY = { chats: false, sent: false };
const IN_PROJECT = { project: { id: 'p', name: 'Atlas' } };

async function exchange(a, b, options?) {
  for (const [from, to] of [
    [a, b],
    [b, a],
    [a, b],
  ])
    await carry(from, to, options);
}

/** Two users with different hash keys. */
async function unpaired() {
  const users = [await createUser(), await createUser()];
  for (const user of users) await user.chat('first', ['Hello'], IN_PROJECT);
  return users;
}

async function paired(options?) {
  const [a, b] = await unpaired();
  await pairUp(a, b);
  await exchange(a, b, options);
  return [a, b];
}

async function forget(user, words) {
  await user.does.forgetMemories({ ids: [await user.idOf(words)] });
  user.now += UNDO_MS;
}

const overview = (user) => user.does.overview({});
const chatOf = async (user, key) => (await (await user.engine.context.state()).chats.get(`test:${key}`)).chat;

describe.each([
  [
    'sending',
    (user, isStrict) => user.does.changeSettings({ mode: isStrict ? 'off' : 'ask' }),
    async (user) => (await overview(user)).settings.mode === 'off',
  ],
  [
    'sensitive memories',
    (user, isStrict) => user.does.changeSettings({ sensitive: isStrict ? 'never' : 'save' }),
    async (user) => (await overview(user)).settings.sensitive === 'never',
  ],
  [
    'an isolated project',
    (user, isolated) => user.does.changeSpace({ space: 'test:p', isolated }),
    async (user) => (await overview(user)).spaces[0].isolated,
  ],
  [
    'recall in a chat',
    (user, isStrict) => user.does.switchChat({ place: placeOf('first', IN_PROJECT), recalling: !isStrict }),
    async (user) => !(await chatOf(user, 'first')).recalling,
  ],
])('the setting for %s', (_, choose, isStrict) => {
  it('is the stricter one when browsers first pair, although the other is later', async () => {
    const [a, b] = await unpaired();
    await choose(a, true);
    b.wait(1);
    for (const strict of [true, false]) await choose(b, strict);
    await pairUp(a, b);
    await exchange(a, b);
    expect([await isStrict(a), await isStrict(b)]).toEqual([true, true]);
  });

  it('is the latest one after pairing, even if its clock is a year behind, and old records do not change it', async () => {
    const [a, b] = await paired();
    await choose(a, true);
    const old = await recordsOf(a);
    await merge(b, old);
    b.wait(-365);
    await choose(b, false);
    await exchange(a, b);
    for (const user of [a, b]) await merge(user, old);
    expect([await isStrict(a), await isStrict(b)]).toEqual([false, false]);
  });

  it('is the later one if paired browsers changed it independently', async () => {
    const [a, b] = await paired();
    await choose(a, true);
    b.wait(1);
    for (const strict of [true, false]) await choose(b, strict);
    await exchange(a, b);
    expect([await isStrict(a), await isStrict(b)]).toEqual([false, false]);
  });
});

it('combines never-lists that were changed independently, and lets a word be removed again', async () => {
  const [a, b] = await paired();
  await a.does.changeSettings({ neverWords: ['salary'] });
  await b.does.changeSettings({ neverWords: ['debt'] });
  await exchange(a, b);
  expect((await overview(a)).settings.neverWords.toSorted()).toEqual(['debt', 'salary']);
  await b.does.changeSettings({ neverWords: ['salary'] });
  await exchange(a, b);
  expect((await overview(a)).settings.neverWords).toEqual(['salary']);
});

it('lets a browser whose clock is behind override a pin and a move', async () => {
  const [a, b] = await paired();
  const id = await a.add('my pet is Rex');
  a.wait(30);
  await a.does.markMemories({ ids: [id], mark: 'pin' });
  await a.does.moveMemories({ ids: [id], space: 'test:p' });
  await exchange(a, b);
  await b.does.markMemories({ ids: [id], mark: 'unpin' });
  await b.does.moveMemories({ ids: [id], space: '' });
  await exchange(a, b);
  for (const user of [a, b]) expect(await user.rows()).toMatchObject([{ pinned: false, space: '' }]);
});

it('does not link two accounts at first pairing if one browser had them unlinked, but links them when asked later', async () => {
  const [a, b] = await unpaired();
  for (const user of [a, b]) await user.chat('home', ['my city is Graz']);
  for (const user of [a, b]) await user.chat('job', ['my pet is Rex'], { account: 'work' });
  const link = () => a.does.linkAccounts({ owner: 'test:me', other: 'test:work' });
  await link();
  await pairUp(a, b);
  await exchange(a, b);
  for (const user of [a, b]) expect(await user.recalled('what about pet', 'z')).toEqual([]);
  await link();
  await exchange(a, b);
  for (const user of [a, b]) expect(await user.recalled('what about pet', 'z')).toEqual(['My pet is Rex']);
});

it('does not sync retention, capacity, pauses, the lock or grants', async () => {
  const [a, b] = await paired();
  const before = (await overview(b)).settings;
  await a.does.changeSettings({
    keepTurnsDays: 9,
    keepArchiveDays: 9,
    capacity: 10,
    pausedUntil: START + DAY,
    lockAfterMinutes: 5,
  });
  await a.does.allowClient({
    client: 'some-agent',
    grant: { owner: 'test:me', spaces: [''], ties: {}, searchesChats: false, learns: false },
  });
  expect(JSON.stringify(await recordsOf(a)) + (await (await backUp(a)).text())).not.toContain('some-agent');
  await exchange(a, b);
  expect((await overview(b)).settings).toEqual(before);
  await b.chat('a', ['my pet is Rex']);
  expect(await b.memories()).toEqual(['active: My pet is Rex']);
});

describe("what one browser's retention has removed", () => {
  async function afterRetention() {
    const [a, b] = await paired();
    await a.chat('old', ['my city is Graz', 'my pet is Rex'], { title: 'Settling in' });
    await a.does.markMemories({ ids: [await a.idOf('Rex')], mark: 'archive' });
    for (const user of [a, b]) user.wait(40);
    await a.chat('new', ['Hello']);
    await exchange(a, b);
    const written = (await recordsOf(a)).find(({ chat }) => chat?.key === 'test:old');
    await a.does.changeSettings({ keepTurnsDays: 30, keepArchiveDays: 30 });
    return { a, b, written };
  }

  it('stays in the other browser after sync or a restore, and does not come back to the first', async () => {
    const { a, b } = await afterRetention();
    const before = await contentsOf(b);
    await exchange(a, b);
    await restore(b, await backUp(a));
    expect(await contentsOf(b)).toEqual(before);
    expect(await a.dump()).not.toMatch(/Rex|Settling in/);
  });

  it('stays in the sync folder until it is forgotten', async () => {
    const { a, written } = await afterRetention();
    const ask = (question) => a.engine.context.change((change) => question(change, written, EVERYTHING));
    expect(await ask(containsForgotten)).toBe(false);
    expect(JSON.stringify(await ask(leftoverOf))).toMatch(/Settling in.*my city is Graz.*My pet is Rex/);
    await a.does.forgetWords({ words: ['Rex'], spared: [] });
    await forget(a, 'Graz');
    expect(await ask(containsForgotten)).toBe(true);
    expect(JSON.stringify(await ask(leftoverOf))).not.toMatch(/Graz|Rex/);
  });
});

it.each([EVERYTHING, MEMORIES_ONLY])(
  'keeps what was said while the other browser was paused, with %o',
  async (options) => {
    const [a, b] = await paired(options);
    await a.does.changeSettings({ pausedUntil: START + HOUR });
    const messages = [{ text: 'my pet is Rex', at: START + 1 }];
    await b.chat('a', messages);
    await exchange(a, b, options);
    a.wait(1);
    await a.chat('a', messages);
    await exchange(a, b, options);
    for (const user of [a, b]) expect(await user.memories()).toEqual(['active: My pet is Rex']);
  },
);

describe('when chats are not synced', () => {
  it('memories are synced, but no other text of the chat', async () => {
    const [a, b] = await paired(MEMORIES_ONLY);
    await a.chat('a', [{ text: 'my pet is Rex. Lovely weather', reply: 'Good dog.' }], { title: 'Dogs' });
    expect(JSON.stringify(await recordsOf(a, MEMORIES_ONLY))).not.toMatch(/weather|Good dog|Dogs/);
    await exchange(a, b, MEMORIES_ONLY);
    expect(await b.recalled('what about pet', 'z')).toEqual(['My pet is Rex']);
    expect(await a.dump()).toMatch(/Dogs.*Good dog/);
  });

  it('editing a message withdraws its memory in both browsers, and returning to the old version restores it', async () => {
    const [a, b] = await paired(MEMORIES_ONLY);
    const [cat, dog] = ['cat', 'dog'].map((pet, i) => ({ id: pet, text: `my pet is ${pet}`, at: START + i }));
    for (const message of [cat, dog, cat]) {
      a.wait(1);
      await a.chat('a', [message]);
      await exchange(a, b, MEMORIES_ONLY);
      expect(await b.memories()).toEqual([`active: My pet is ${message.id}`]);
    }
  });

  it('removing a chat also removes the memories that only the other browser learned from it', async () => {
    const [a, b] = await paired(MEMORIES_ONLY);
    await a.capture('a', ['my pet is Rex']);
    await b.chat('a', ['my pet is Rex']);
    await a.does.removeChat({ chat: 'test:a', reach: 'memories' });
    a.now += UNDO_MS;
    await exchange(b, a, MEMORIES_ONLY);
    for (const user of [a, b]) expect(await placesOf(user, 'Rex')).toEqual([]);
  });
});

it("removing only a chat's messages removes them in both browsers, and keeps the memories", async () => {
  const [a, b] = await paired();
  await a.chat('a', [{ text: 'my pet is Rex', reply: 'Good dog.' }], { title: 'Dogs' });
  await exchange(a, b);
  await a.does.removeChat({ chat: 'test:a', reach: 'words' });
  a.now += UNDO_MS;
  await exchange(b, a);
  for (const user of [a, b]) {
    expect(await user.dump()).not.toMatch(/Dogs|Good dog/);
    expect(await user.memories()).toEqual(['active: My pet is Rex']);
  }
});

it("a few rows from one browser's page remove nothing from the other browser's copy of the chat", async () => {
  const [a, b] = await paired();
  const messages = ['my pet is Rex', 'my city is Graz', 'my drink is tea'].map((text, i) => ({ id: `row${i}`, text }));
  await a.chat('a', messages.slice(0, 2), { from: 'tail' });
  b.wait(1);
  await b.chat('a', messages.slice(1), { from: 'tail' });
  await exchange(a, b);
  for (const user of [a, b])
    expect(await user.memories()).toEqual([
      'active: My city is Graz',
      'active: My drink is tea',
      'active: My pet is Rex',
    ]);
});

it('forgetting a sentence in one account keeps it in another account, where the other browser learned it', async () => {
  const [a, b] = await paired();
  await b.chat('job', ['my pet is Rex'], { account: 'work' });
  a.wait(1);
  await a.chat('home', ['my pet is Rex']);
  await exchange(a, b);
  await a.does.forgetMemories({ ids: [(await a.rows()).find(({ owner }) => owner === 'test:me').id] });
  a.now += UNDO_MS;
  await exchange(a, b);
  for (const user of [a, b]) expect(await user.rows()).toMatchObject([{ owner: 'test:work', status: 'active' }]);
});

it('a browser that joins does not apply an old request to forget again', async () => {
  const [a] = await paired();
  await a.chat('job', ['my pet is Max'], { account: 'work' });
  a.wait(1);
  await a.chat('home', ['my pet is Rex']);
  await forget(a, 'Rex');
  await a.does.linkAccounts({ owner: 'test:me', other: 'test:work' });
  const joined = await createUser();
  await pairUp(joined);
  await carry(a, joined);
  expect(await joined.memories()).toEqual(['active: My pet is Max']);
});

it('a browser that joins does not call the model', async () => {
  const [[a], model] = [await paired(), toyModel()];
  await a.chat('a', ['my city is Graz', 'my pet is Rex']);
  a.wait(1);
  await a.chat('b', ['my city is Porto']);
  const spies = ['embed', 'read', 'relate'].map((method) => vi.spyOn(model, method));
  const joined = await createUser(model);
  await pairUp(joined);
  await carry(a, joined);
  expect(await joined.memories()).toContain('superseded: My city is Graz');
  expect(spies.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

it('a request to forget holds back, but does not erase, what is typed later in a browser whose clock is behind', async () => {
  const [a, b] = await paired();
  await a.chat('a', ['forget my pet']);
  a.now += UNDO_MS;
  await exchange(a, b);
  b.wait(-3);
  await b.add('my pet is Rex');
  await exchange(a, b);
  for (const user of [a, b]) expect(await user.memories()).toEqual(['pending: my pet is Rex']);
});

it('two reader versions leave one claim per statement, and the older does not reread what the newer has read', async () => {
  const [a, b] = await paired();
  a.restart(widerReader());
  for (const user of [a, b]) await user.chat('both', ['my pet is Rex']);
  await a.chat('one', ['it is Graz']);
  await exchange(a, b);
  expect((await contentsOf(a)).claims).toHaveLength(2);
  expect(await b.rows()).toEqual(await a.rows());
});

it('undoing an import is synced, and so is importing again', async () => {
  const [a, b] = await paired();
  const chats = [{ chatId: 'old', messages: [{ text: 'my pet is Rex', at: START - DAY }] }];
  await importChats(a, chats);
  await a.engine.catchUp();
  await exchange(a, b);
  await a.does.undoImport({ id: (await a.store.list('imports'))[0][0] });
  await exchange(b, a);
  for (const user of [a, b]) expect(await placesOf(user, 'Rex')).toEqual([]);
  await importChats(a, chats);
  await exchange(a, b);
  expect(await b.memories()).toEqual(['active: My pet is Rex']);
});

it('leaving a shared space is synced, and so is joining it again with a clock that is behind', async () => {
  const [[a, b], pack] = [await paired(), await publish(await createMember('my club is chess'))];
  await accept(a, pack);
  await exchange(a, b);
  b.wait(-9);
  await b.does.leaveShare({ space: (await b.does.listShares({}))[0].space });
  await exchange(a, b);
  expect([await a.memories(), await a.does.listShares({})]).toEqual([[], []]);
  await accept(b, pack);
  await exchange(a, b);
  expect(await a.memories()).toEqual(['active: my club is chess']);
});

it('merges nothing while a forgetting can be undone, nor after everything has been erased', async () => {
  const [a, b] = await paired();
  await a.add('my pet is Rex');
  await b.add('my city is Graz');
  const incoming = { records: await recordsOf(b), retriever: '1' };
  await a.does.forgetMemories({ ids: [await a.idOf('Rex')] });
  expect(await mergeRecords(a.engine.context, incoming)).toBe(false);
  await a.does.eraseEverything({});
  expect(await mergeRecords(a.engine.context, incoming)).toBe(false);
  expect(await a.memories()).toEqual([]);
});

it('reads only the chats that a new message or a forgetting affects', async () => {
  const [a, b] = await paired();
  for (const n of range(40)) await b.capture(`chat${1000 + n}`, ['Hello']);
  await a.chat('dogs', ['my pet is Rex']);
  await exchange(a, b);
  await a.chat('cities', ['my city is Graz']);
  await forget(a, 'Rex');
  const news = (await recordsOf(a)).filter(({ chat }) => !chat || chat.key === 'test:cities');
  b.restart();
  const list = vi.spyOn(b.store, 'list');
  await mergeRecords(b.engine.context, { records: news, retriever: '1' });
  const read = list.mock.calls.flatMap(([table, selection]) => (table === 'turns' ? selection.prefix : []));
  expect(read.toSorted()).toEqual(['test%3Acities/', 'test%3Adogs/']);
  expect(await placesOf(b, 'Rex')).toEqual([]);
});
