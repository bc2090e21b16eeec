import { describe, expect, it } from 'vitest';
import { backUp, restore } from '../../../test/support/backups';
import { accept, createMember, publish } from '../../../test/support/packs';
import { START } from '../../../test/support/user';

const inA = { project: { id: 'A', name: 'Apollo' } };
const SAID = [{ text: 'my budget is Zebra. And a Walrus', reply: 'Zebra it is' }];

describe('erasing', () => {
  it('a project leaves none of its words, even after reopening its chat or restoring a backup', async () => {
    const user = await createMember('my cat is Tom');
    await user.chat('a', SAID, { ...inA, title: 'Zebra' });
    await user.add('my plan is Zebra', { space: 'test:A' });
    const backup = await backUp(user);
    user.wait(1);
    await user.does.eraseScope({ owner: 'test:me', space: 'test:A' });
    expect(await user.dump()).not.toMatch(/zebra|walrus|apollo/i);
    await restore(user, backup);
    await user.chat('a', [...SAID, { text: 'my stack is Go', at: user.now + 5 }], {
      ...inA,
      title: 'Zebra',
      at: START,
    });
    expect(await user.dump()).not.toMatch(/zebra|walrus/i);
    expect(await user.memories()).toEqual(['active: My stack is Go', 'active: my cat is Tom']);
  });

  it('an isolated project keeps it isolated', async () => {
    const user = await createMember('my cat is Tom');
    await user.chat('a', SAID, inA);
    await user.does.changeSpace({ space: 'test:A', isolated: true });
    await user.does.eraseScope({ owner: 'test:me', space: 'test:A' });
    expect(await user.recalled('what about cat', undefined, inA)).toEqual([]);
  });

  it('an account removes its spaces, subscriptions and sent log, and keeps the data of a linked account', async () => {
    const user = await createMember();
    await user.chat('w', ['my cat is Tom'], { account: 'work' });
    await user.does.linkAccounts({ owner: 'test:me', other: 'test:work' });
    await user.does.nameAccount({ owner: 'test:me', name: 'Walrus' });
    await user.does.changeSettings({ owner: 'test:me' });
    await user.chat('a', SAID, inA);
    await user.chat('b', ['my cat is Tom. my city is Zebra']);
    await accept(user, await publish(await createMember('my car is Zebra')));
    await user.send('what about city');
    await user.does.eraseScope({ owner: 'test:me' });
    expect(await user.dump()).not.toMatch(/zebra|walrus|apollo|family/i);
    expect(await user.rows()).toMatchObject([{ text: 'My cat is Tom', owner: 'test:work' }]);
    expect(await user.does.overview({})).toMatchObject({ owners: [{ id: 'test:work' }], settings: { owner: '' } });
    expect(await user.does.countByScope({})).toEqual([{ owner: 'test:work', space: '', memories: 1, chats: 1 }]);
  });
});
