import { expect, it } from 'vitest';
import { importChats, placesOf } from '../../../test/support/planted';
import { createUser, START } from '../../../test/support/user';

const messages = ['my city is Graz', 'my pet is Rex', 'my car is Fiat'].map((text, i) => ({
  text,
  at: START - 9e6 + i * 1000,
}));

async function importMessages(user, chats) {
  user.wait(1);
  await importChats(
    user,
    Object.entries(chats).map(([chatId, some]) => ({ chatId, messages: some })),
  );
  await user.engine.catchUp();
  return (await user.does.listImports({}))[0];
}

const importLine = async (user, line) => {
  const request = { signature: 's', choices: { leftOut: [] }, sites: ['test'], sizes: {} };
  const statements = [{ site: 'test', origin: 'memory', project: 'none', title: '', ...line }];
  const record = await user.does.finishImport(await user.does.startImport({ ...request, statements }));
  await user.engine.catchUp();
  return record;
};

const turnCounts = async (user) =>
  Object.fromEntries(
    (await user.does.listChats({ offset: 0, limit: 9 })).rows.map(({ key, turnCount }) => [key, turnCount]),
  );

it.each([
  ['earlier', { 'test:same': 2, 'test:grown': 6, 'test:cut': 2 }],
  ['later', { 'test:same': 2, 'test:grown': 2, 'test:cut': 6, 'test:only': 2 }],
])('undoing the %s of two imports keeps what the other contains, until that is undone too', async (which, left) => {
  const user = await createUser();
  const [one, all] = [messages.slice(0, 1), messages];
  const imports = [
    await importMessages(user, { same: one, grown: one, cut: all, only: one }),
    await importMessages(user, { same: one, grown: all, cut: one }),
  ];
  if (which === 'later') imports.reverse();
  await user.does.undoImport(imports[0]);
  expect(await turnCounts(user)).toEqual(left);
  expect(await user.memories()).toHaveLength(3);
  await user.does.undoImport(imports[1]);
  expect(await user.store.list('chats')).toEqual([]);
  expect(await user.memories()).toEqual([]);
});

it('a line of a list stays while a later import also contains it', async () => {
  const user = await createUser();
  const imports = [
    await importLine(user, { text: 'my job is Vet' }),
    await importLine(user, { text: 'my job is Vet' }),
  ];
  await user.does.undoImport(imports[0]);
  expect(await user.memories()).toHaveLength(1);
  await user.does.undoImport(imports[1]);
  expect(await user.memories()).toEqual([]);
});

it('what the assistant wrote to its own memory in a chat is forgotten with that chat', async () => {
  const user = await createUser();
  await importMessages(user, { a: messages });
  await importLine(user, { text: 'Has a cat called Zorblax', writtenIn: 'test:a' });
  await importLine(user, { text: 'Works as a vet', writtenIn: 'test:b' });
  await user.does.removeChat({ chat: 'test:a', reach: 'memories' });
  await importLine(user, { text: 'Has a cat called Zorblax', writtenIn: 'test:a' });
  expect(await placesOf(user, 'Zorblax')).toEqual([]);
  expect(await user.memories()).toEqual([expect.stringContaining('vet')]);
});
