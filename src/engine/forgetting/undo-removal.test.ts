import { describe, expect, it } from 'vitest';
import { backUp, contentsOf, restore } from '../../../test/support/backups';
import { placesOf } from '../../../test/support/planted';
import { createUser, START } from '../../../test/support/user';

const messages = [
  { text: 'my city is Porto. my cat is Tom', reply: 'Porto is lovely.', at: START },
  { text: 'my drink is tea', at: START + 1000 },
];

async function userWithHistory() {
  const user = await createUser();
  await user.chat('old', ['my city is Graz'], { at: START - 9e7 });
  await user.chat('work', ['my cat is Tom'], { at: START - 8e7, project: { id: 'p' } });
  await user.chat('a', messages, { title: 'Life in Porto' });
  user.now += 60_000;
  await user.does.markMemories({ ids: [await user.idOf('Porto')], mark: 'pin' });
  await user.send('what about drink', 'b');
  return user;
}

const everything = async (user) => [await contentsOf(user), await user.memories(), await user.store.list('tombstones')];

const WAYS = {
  'a memory': (user) => user.forget('Porto'),
  'a word': (user) => user.does.forgetWords({ words: ['Porto'], spared: [] }),
  'the words of a chat': (user) => user.does.removeChat({ chat: 'test:a', reach: 'words' }),
  'a chat': (user) => user.does.removeChat({ chat: 'test:a', reach: 'memories' }),
  'a chat for good': (user) => user.does.removeChat({ chat: 'test:a', reach: 'for-good' }),
  'the last hour': (user) => user.does.forgetLastHour({}),
};

describe.each(Object.entries(WAYS))('Undo of forgetting %s', { timeout: 60_000 }, (_, remove) => {
  it('restores the store exactly', async () => {
    const user = await userWithHistory();
    const before = await everything(user);
    const { token } = await remove(user);
    await user.engine.catchUp();
    expect(await everything(user)).not.toEqual(before);
    user.now += 29_000;
    await user.does.undo({ token });
    expect(await user.memories()).toEqual(before[1]);
    user.restart();
    await user.engine.catchUp();
    expect(await everything(user)).toEqual(before);
    expect(await placesOf(user, 'lovely')).toEqual(['turns', 'backup', 'turnWords']);
  });

  it('keeps the messages that were added to the chat since', async () => {
    const user = await userWithHistory();
    const before = await user.memories();
    const { token } = await remove(user);
    user.now += 1000;
    await user.chat('a', [...messages, { text: 'Hello', reply: 'Good day.', at: user.now }]);
    await user.does.undo({ token });
    await user.engine.catchUp();
    expect(await user.memories()).toEqual(before);
    const turns = await user.does.readTurns({ chat: 'test:a', query: '', offset: 0, limit: 9 });
    expect([turns.length, turns[0].text]).toEqual([6, messages[0].text]);
  });
});

it.each([
  ['30 s', (user) => (user.now += 30_000)],
  ['a restart', (user) => user.restart()],
  ['a backup', backUp],
  ['erasing a space', (user) => user.does.eraseScope({ owner: 'test:me', space: 'test:p' })],
  ['an Undo', (user, token) => user.does.undo({ token }).then(() => user.forget('tea'))],
])('there is no Undo after %s', async (_, happen) => {
  const user = await userWithHistory();
  const { token } = await user.forget('tea');
  await happen(user, token);
  await expect(user.does.undo({ token })).rejects.toMatchObject({ code: 'too-late-to-undo' });
  expect(await placesOf(user, 'is tea').then((places) => places.filter((name) => name !== 'turnWords'))).toEqual([]);
});

it('reports how long a backup must wait', async () => {
  const user = await userWithHistory();
  expect(await user.does.undoTimeLeft({})).toBe(0);
  const { token } = await user.forget('tea');
  user.now += 10_000;
  expect(await user.does.undoTimeLeft({})).toBe(20_000);
  await user.does.undo({ token });
  expect(await user.does.undoTimeLeft({})).toBe(0);
});

it.each(
  Object.keys(WAYS).flatMap((way) => [
    [way, 'first'],
    [way, 'last'],
  ]),
)('forgetting a memory and then %s can both be undone, with the memory undone %s', async (way, order) => {
  const user = await userWithHistory();
  const before = await everything(user);
  const undos = [await user.forget('tea'), await WAYS[way](user)];
  for (const { token } of order === 'first' ? undos : undos.toReversed()) await user.does.undo({ token });
  await user.engine.catchUp();
  expect(await everything(user)).toEqual(before);
});

it('Undo does not bring back what a later forgetting covers', async () => {
  const user = await userWithHistory();
  const { token } = await user.forget('Porto');
  await user.does.forgetWords({ words: ['Porto'], spared: [] });
  await user.does.undo({ token });
  expect(await placesOf(user, 'Porto')).toEqual([]);
  expect(await user.memories()).toContain('active: My city is Graz');
});

it('Undo of a move separates the memory from the duplicate that it merged with, also in a later backup', async () => {
  const [user, other] = [await userWithHistory(), await createUser()];
  const before = await contentsOf(user);
  const [{ id }] = await user.rows({ space: 'test:p' });
  const { token } = await user.does.moveMemories({ ids: [id], space: '' });
  await user.engine.catchUp();
  expect(await user.rows({ query: 'Tom' })).toHaveLength(1);
  await user.does.undo({ token });
  await user.engine.catchUp();
  await restore(other, await backUp(user));
  expect([await contentsOf(user), await contentsOf(other)]).toEqual([before, before]);
});

it('Undo of "Not about me" restores the memory, which replaces the earlier one again', async () => {
  const user = await createUser();
  await user.chat('a', ['my city is Graz']);
  user.wait(1);
  await user.chat('b', ['my city is Porto']);
  const dismissed = await user.does.dismissMemory({ id: await user.idOf('Porto') });
  expect(await user.memories()).toEqual(['active: My city is Graz']);
  await user.does.undo(dismissed);
  expect(await user.memories()).toEqual(['active: My city is Porto', 'superseded: My city is Graz']);
});
