import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { backUp, contentsOf, restore } from '../../test/support/backups';
import { killedAt } from '../../test/support/kills';
import { importChats, placesOf } from '../../test/support/planted';
import { toyModel } from '../../test/support/toy-model';
import { createUser, START } from '../../test/support/user';
import { UNTIL_RESUMED } from '../domain/chat';
import { Refusal } from '../domain/refusal';
import { DAY } from '../domain/time';
import { createEngine } from './engine';

const said = (day, ...texts) => texts.map((text, i) => ({ text, at: START - day * DAY + i * 1000 }));
const CHATS = [
  { chatId: 'a', messages: said(9, 'my city is Graz', 'my cat is Tom') },
  { chatId: 'b', messages: said(5, 'my city is Porto', 'forget my cat Tom') },
];
const LEARNED = ['active: My city is Porto', 'superseded: My city is Graz'];
const found = async (user, query) => (await user.does.searchChats({ query, offset: 0, limit: 9 })).rows[0]?.id;

async function captureAll(user) {
  for (const { chatId, messages } of CHATS) await user.chat(chatId, messages);
}
async function seasoned() {
  const user = await createUser();
  await captureAll(user);
  return user;
}

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));
afterEach(() => vi.restoreAllMocks());

describe('killed before and after every write', { timeout: 120_000 }, () => {
  it.each([
    ['capturing and distilling', captureAll],
    [
      'an import',
      async (user) => {
        await importChats(user, [
          { chatId: 'a', messages: said(9, 'my city is Graz') },
          { chatId: 'b', messages: said(5, 'my city is Porto') },
        ]);
        await user.engine.catchUp();
      },
    ],
    ['a restore', (user, file) => restore(user, file)],
  ])('%s ends as if it had not been', async (_, work) => {
    const file = await backUp(await seasoned());
    const outcomeOf = async (user) => {
      const { turns, claims } = await contentsOf(user);
      return [turns, claims, await user.memories(), await found(user, 'Porto'), await user.does.indexStatus({})];
    };
    const unharmed = await createUser();
    await work(unharmed, file);
    const expected = await outcomeOf(unharmed);
    expect(expected.slice(2)).toEqual([LEARNED, 'b-0', { waiting: 0 }]);
    let step = 0;
    for (let wasKilled = true; wasKilled; step++) {
      const user = await createUser();
      wasKilled = await killedAt(user, step, () => work(user, file));
      // An alarm wakes the background before the page asks again.
      await user.engine.catchUp();
      await work(user, file);
      expect([step, await outcomeOf(user)]).toEqual([step, expected]);
    }
    expect(step).toBeGreaterThan(6);
  });
});

describe('a model', () => {
  const toy = toyModel();
  const failing = (fails) => {
    const guarded = (method) => async (input) => {
      if (fails(method, JSON.stringify(input))) throw new Error('The model stopped.');
      return toy[method](input);
    };
    return { ...toy, read: guarded('read'), embed: guarded('embed'), relate: guarded('relate') };
  };

  it('that dies at any call loses nothing', { timeout: 60_000 }, async () => {
    for (let call = 0, hasDied = true; hasDied; call++) {
      let left = call;
      const user = await createUser(failing(() => left-- === 0));
      for (const { chatId, messages } of CHATS) await user.chat(chatId, messages).catch(() => user.engine.catchUp());
      hasDied = left < 0;
      expect([call, await user.memories(), await user.engine.isStuck()]).toEqual([call, LEARNED, false]);
    }
  });

  it('that hangs holds up neither capture, recall, forgetting nor a backup', async () => {
    const user = await seasoned();
    await user.does.markMemories({ ids: [await user.idOf('Porto')], mark: 'pin' });
    const never = () => new Promise(() => {});
    user.restart({ ...toy, read: never, embed: never, relate: never });
    await user.capture('c', ['my dog is Rex']);
    void user.engine.catchUp();
    await user.capture('d', ['my bike is red']);
    const place = { site: 'test', account: 'me', project: 'none' };
    const recalled = await user.does.recall({ place, draft: 'what about city', patienceMs: 10 });
    expect(recalled).toMatchObject({ partial: true, items: [{ text: 'My city is Porto' }] });
    await user.does.forgetWords({ words: ['Rex'], spared: [] });
    expect(await placesOf(user, 'Rex')).toEqual([]);
    user.restart();
    await user.engine.catchUp();
    expect(await user.memories()).toEqual(['active: My bike is red', ...LEARNED]);
  });

  it.each(['read', 'embed', 'relate'])('that one chat crashes in %s goes on with the others', async (where) => {
    const user = await seasoned();
    user.restart(failing((method, input) => method === where && input.includes('Poison')));
    await user.capture('good', ['my dog is Rex']);
    user.wait(1);
    await user.chat('bad', ['my city is Poison']).catch(() => {});
    await user.chat('later', ['my bike is red']).catch(() => {});
    expect(await user.memories()).toEqual(expect.arrayContaining(['active: My dog is Rex', 'active: My bike is red']));
    expect(await user.engine.isStuck()).toBe(where !== 'relate');
    user.restart();
    await user.does.retryParked({});
    await user.engine.catchUp();
    expect(await user.memories()).toContain('active: My city is Poison');
  });
});

it('on a full disk the user is told, old data is intact, and a backup and forgetting work', async () => {
  const user = await seasoned();
  await user.capture('waiting', ['my dog is Rex']);
  const [dump, write, onChange] = [await user.dump(), user.store.write.bind(user.store), vi.fn()];
  let hasRoom = false;
  vi.spyOn(user.store, 'write').mockImplementation(async (writes) => {
    if (writes.rows.size > 0 && !hasRoom) throw new Refusal('storage-full', 'No room.');
    await write(writes);
  });
  const withSpareRoom = (work) => ((hasRoom = true), work().finally(() => (hasRoom = false)));
  user.engine = createEngine({ store: user.store, model: toyModel(), clock: () => user.now, onChange, withSpareRoom });

  await expect(user.capture('c', ['my bike is red'])).rejects.toMatchObject({ code: 'storage-full' });
  expect(onChange).toHaveBeenCalled();
  expect(await user.does.overview({})).toMatchObject({ storageFull: true, parkedChats: 0 });
  expect([await user.dump(), await user.recalled('what about city')]).toEqual([dump, ['My city is Porto']]);
  // The background tries to catch up after every request.
  const { token } = await user.does.startBackup({});
  await user.engine.catchUp();
  expect((await user.does.continueBackup({ token })).join()).toContain('Porto');
  await user.does.forgetMemories({ ids: [await user.idOf('Porto')] });
  expect(await placesOf(user, 'Porto')).toEqual([]);

  hasRoom = true;
  await user.chat('c', ['my bike is red']);
  expect(await user.memories()).toEqual(['active: My bike is red', 'active: My dog is Rex']);
});

describe.each(['claimIndexes', 'turnShards', 'turnWords', 'turnVectors'])('the index in %s', (table) => {
  it.each([
    ['missing', () => undefined],
    ['of another shape', () => 'junk'],
    [
      'cut short',
      (value) =>
        value.postings
          ? { ...value, postings: { terms: value.postings.terms } }
          : (value.slice?.(1) ?? { ...value, chats: [] }),
    ],
  ])('is made again unasked when it is %s', async (_, damaged) => {
    const user = await seasoned();
    const rows = await user.store.list(table);
    await user.engine.context.change(({ writes }) =>
      rows.forEach(([key, value]) => writes.put(table, key, damaged(value))),
    );
    user.restart();
    await user.engine.catchUp();
    expect([await user.recalled('what about city'), await found(user, 'Porto')]).toEqual([['My city is Porto'], 'b-0']);
    await user.engine.catchUp();
    expect(await user.store.list(table)).toEqual(rows);
  });
});

it.each([3650, -3650])('a clock that is %i days off and comes back destroys and reveals nothing', async (days) => {
  const user = await seasoned();
  await user.does.changeSettings({ keepTurnsDays: 30, keepArchiveDays: 30, pausedUntil: UNTIL_RESUMED });
  user.wait(1);
  await user.does.changeSettings({ pausedUntil: 0 });
  await user.chat('c', [{ text: 'my dog is Rex', reply: 'Hello Rex' }], { at: user.now });

  user.wait(days);
  await user.does.forgetLastHour({});
  await user.chat('seen', ['Hello'], { from: 'screen' });
  await user.engine.applyRetention();
  await user.does.changeSettings({ pausedUntil: 0 });
  await user.does.forgetWords({ words: ['Rex'], spared: [] });
  user.wait(-days);

  await user.chat('paused', ['my secret is Out'], { at: START + 1000 });
  await user.chat('copy', [{ text: 'my dog is Rex', reply: 'Hello Rex' }]);
  user.wait(1);
  await user.chat('new', ['my bike is red']);
  expect(await user.memories()).toEqual(['active: My bike is red', ...LEARNED]);
  expect([await found(user, 'Graz'), await placesOf(user, 'Rex')]).toEqual(['a-0', []]);
});

it('ten tabs at once each teach their own, and what they share once', async () => {
  const user = await createUser();
  const tabs = Array.from({ length: 10 }, (_, i) => [`my thing${i} is Value${i}`, 'my city is Graz']);
  const use = async (messages, i) => {
    await Promise.all([
      user.chat(`c${i}`, messages),
      user.capture(`c${i}`, messages),
      user.send('what about city', `c${i}`),
    ]);
  };
  await Promise.all(tabs.map(use));
  user.restart();
  await user.engine.catchUp();
  expect(await user.memories()).toEqual([
    'active: My city is Graz',
    ...tabs.map(([text]) => `active: M${text.slice(1)}`),
  ]);
});
