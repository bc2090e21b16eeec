import { expect, it } from 'vitest';
import { createUser } from '../../../test/support/user';

const everything = { offset: 0, limit: 50 };

it('archives a memory that another has replaced, and undoes that', async () => {
  const user = await createUser();
  await user.chat('a', ['my city is Graz']);
  user.wait(1);
  await user.chat('b', ['my city is Porto']);
  const archiving = await user.does.markMemories({ ids: [await user.idOf('Graz')], mark: 'archive' });
  expect(await user.rows()).toMatchObject([{ status: 'active' }, { status: 'archived' }]);
  await user.does.undo(archiving);
  expect(await user.rows()).toMatchObject([{ status: 'active' }, { status: 'superseded' }]);
});

it('forgets an archived earlier version with the memory that replaced it', async () => {
  const user = await createUser();
  await user.chat('a', ['my city is Graz']);
  user.wait(1);
  await user.chat('b', ['my city is Porto']);
  await user.does.markMemories({ ids: [await user.idOf('Graz')], mark: 'archive' });
  await user.does.forgetMemories({ ids: [await user.idOf('Porto')] });
  expect(await user.rows()).toEqual([]);
});

it('says what a shorter retention would erase, and erases it as soon as it is chosen', async () => {
  const user = await createUser();
  await user.chat('old', ['my cat is Tom']);
  await user.does.markMemories({ ids: [await user.add('I own a kayak')], mark: 'archive' });
  user.wait(100);
  await user.chat('new', ['hello']);
  const retention = { keepTurnsDays: 30, keepArchiveDays: 30 };
  expect(await user.does.previewRetention(retention)).toEqual({ chats: 1, memories: 1 });
  expect((await user.does.listChats(everything)).total).toBe(2);
  await user.does.changeSettings(retention);
  expect((await user.does.listChats(everything)).rows).toMatchObject([{ key: 'test:new' }]);
  expect(await user.rows()).toMatchObject([{ status: 'active' }]);
});

it('lists no chat of which nothing is left after forgetting an hour', async () => {
  const user = await createUser();
  await user.chat('old', ['hello']);
  user.wait(1);
  await user.chat('new', ['my cat is Tom']);
  await user.does.forgetLastHour({});
  expect((await user.does.listChats(everything)).rows).toMatchObject([{ key: 'test:old' }]);
});

it('names the cause of a refusal', async () => {
  const user = await createUser();
  await user.chat('a', ['hello'], { project: { id: 'A' } });
  const ids = [await user.add('I own a kayak', { owner: 'test:other' })];
  await expect(user.does.moveMemories({ ids, space: 'test:A' })).rejects.toMatchObject({ code: 'other-account' });
  await user.does.changeSettings({ consented: false });
  await expect(user.does.changePassphrase({ next: 'paper lantern' })).rejects.toMatchObject({ code: 'not-set-up' });
});
