import { expect, it } from 'vitest';
import { createUser } from '../../../test/support/user';

it('a bulk action skips a memory that no longer exists', async () => {
  const user = await createUser();
  const ids = [await user.add('my pet is Rex'), await user.add('my cat is Tom')];
  await user.does.forgetMemories({ ids: [ids[0]] });
  await user.does.markMemories({ ids, mark: 'archive' });
  expect(await user.memories()).toEqual(['archived: my cat is Tom']);
  await user.does.forgetMemories({ ids });
  await expect(user.does.markMemories({ ids, mark: 'pin' })).rejects.toMatchObject({ code: 'not-found' });
});

it.each(['retire', 'archive'])('changing only the kind of a memory keeps its status after %s', async (mark) => {
  const user = await createUser();
  await user.chat('a', ['my city is Graz']);
  await user.does.markMemories({ ids: [await user.idOf('Graz')], mark });
  const [before] = await user.rows();
  user.wait(1);
  const undoable = await user.does.editMemory({ id: before.id, text: before.text, kind: 'preference' });
  expect(await user.rows()).toEqual([{ ...before, kind: 'preference' }]);
  await user.does.undo(undoable);
  expect(await user.rows()).toEqual([before]);
});

it.each([
  ['earlier', 'Graz'],
  ['later', 'Porto'],
])('rewriting the %s of two memories in conflict removes the conflict from Review', async (_, word) => {
  const user = await createUser();
  await user.chat('a', ['my city is Graz']);
  user.wait(1);
  await user.chat('b', ['my city is Porto somehow']);
  const questions = async () => (await user.does.listReview({ offset: 0, limit: 9 })).rows.map(({ type }) => type);
  expect(await questions()).toEqual(['conflict']);
  user.wait(1);
  await user.does.editMemory({ id: await user.idOf(word), text: `my holiday is ${word}` });
  await user.engine.catchUp();
  expect(await questions()).toEqual([]);
});

it('a rewritten decision loses the reason that its old words gave', async () => {
  const user = await createUser();
  const id = await user.add('We use Postgres because it is cheap', { kind: 'decision' });
  expect((await user.does.memoryDetail({ id })).reason).toContain('cheap');
  await user.does.editMemory({ id, text: 'We use Redis' });
  expect((await user.does.memoryDetail({ id })).reason).toBeUndefined();
});
