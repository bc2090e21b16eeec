import { describe, expect, it } from 'vitest';
import { backUp, restore } from '../../../test/support/backups';
import { createUser, placeOf } from '../../../test/support/user';

const removeChat = (user, chat) => user.does.removeChat({ chat: `test:${chat}`, reach: 'memories' });

async function restricted(text) {
  const user = await createUser();
  await user.chat('a', [text]);
  const [{ id }] = await user.rows();
  await user.does.markMemories({ ids: [id], mark: 'pin' });
  await user.does.feedback({ place: placeOf('x'), id, verdict: 'never-here' });
  const restriction = await user.does.setSending({ id, rule: 'never' });
  user.wait(1);
  return { user, id, restriction };
}

const KEPT = { status: 'active', sending: 'never', pinned: true, barredFrom: ['test:x'] };

describe('the choices on a memory outlive the claim that they were made on', () => {
  it.each(['my salary is high', 'my salary is low'])('when its chat is removed after "%s"', async (later) => {
    const [{ user }, other] = [await restricted('my salary is low'), await createUser()];
    await user.chat('b', [later]);
    await restore(other, await backUp(user));
    await removeChat(user, 'a');
    await restore(other, await backUp(user));
    for (const one of [user, other]) expect(await one.rows()).toMatchObject([KEPT]);
  });

  it('when an earlier version is forgotten, and Undo of the restriction still removes it', async () => {
    const { user, id, restriction } = await restricted('my salary is low');
    await user.chat('b', ['my salary is high']);
    await user.does.forgetMemories({ ids: [id] });
    expect(await user.rows()).toMatchObject([KEPT]);
    await user.does.undo(restriction);
    expect(await user.rows()).toMatchObject([{ sending: 'automatic' }]);
  });

  it('when a later claim that only doubts it is moved away', async () => {
    const { user } = await restricted('my salary is low');
    await user.chat('p', ['Hello'], { project: { id: 'p' } });
    await user.chat('b', ['my salary is high somehow']);
    await user.does.moveMemories({ ids: [await user.idOf('high')], space: 'test:p' });
    expect(await user.rows({ space: 'test:p' })).toMatchObject([{ sending: 'never', pinned: false }]);
  });

  it('when the browser that restores them has forgotten that claim', async () => {
    const [user, other] = [await createUser(), await createUser()];
    await user.chat('a', ['my salary is low']);
    await restore(other, await backUp(user));
    await removeChat(other, 'a');
    await user.does.setSending({ id: await user.idOf('low'), rule: 'never' });
    user.wait(1);
    await user.chat('b', ['my salary is high']);
    await restore(other, await backUp(user));
    expect(await other.rows()).toMatchObject([{ text: 'My salary is high', sending: 'never' }]);
  });

  it('when an edit is undone', async () => {
    const user = await createUser();
    const id = await user.add('my salary is low');
    const edit = await user.does.editMemory({ id, text: 'my salary is very low' });
    await user.does.setSending({ id, rule: 'never' });
    await user.does.undo(edit);
    expect(await user.rows()).toMatchObject([{ text: 'my salary is low', sending: 'never' }]);
  });

  it('when forgetting an hour brings back an earlier version', async () => {
    const user = await createUser();
    await user.chat('a', ['my salary is low']);
    user.wait(1);
    await user.chat('b', ['my salary is high']);
    await user.does.setSending({ id: await user.idOf('high'), rule: 'never' });
    await user.does.forgetLastHour({});
    expect(await user.rows()).toMatchObject([{ text: 'My salary is low', status: 'active', sending: 'never' }]);
  });

  it('when one of the chats that taught an outdated memory is removed', async () => {
    const user = await createUser();
    for (const chat of ['a', 'b']) {
      await user.chat(chat, ['my city is Graz']);
      user.wait(1);
    }
    await user.does.markMemories({ ids: [await user.idOf('Graz')], mark: 'retire' });
    await removeChat(user, 'a');
    expect(await user.memories()).toEqual(['superseded: My city is Graz']);
  });
});
