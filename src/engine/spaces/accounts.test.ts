import { describe, expect, it } from 'vitest';
import { backUp, restore } from '../../../test/support/backups';
import { createUser, placeOf } from '../../../test/support/user';

const [ME, WORK, THIRD] = ['test:me', 'test:work', 'test:third'];
const atWork = { account: 'work' };
const inA = { project: { id: 'A', name: 'Apollo' } };

async function userWithAccounts() {
  const user = await createUser();
  for (const account of ['me', 'work', 'third'])
    await user.does.greet({ place: placeOf(undefined, { account }), health: 'ok' });
  return user;
}
const link = (user, owner, other) => user.does.linkAccounts({ owner, other }).then(user.engine.catchUp);
const excerpts = (user, query, more) => user.does.pickExcerpts({ place: placeOf(undefined, more), query });

describe('linked accounts', () => {
  it('share personal memories and excerpts until unlinked, but never a project', async () => {
    const user = await userWithAccounts();
    await user.chat('a', ['my cat is Tom']);
    await user.chat('b', ['my budget is large'], inA);
    const atWorkGets = async () => [
      ...(await user.recalled('what about cat', undefined, atWork)),
      ...(await user.recalled('what about budget', undefined, { ...atWork, ...inA })),
      ...[...(await excerpts(user, 'cat', atWork)), ...(await excerpts(user, 'budget', atWork))].map(
        ({ text }) => text,
      ),
    ];
    expect(await atWorkGets()).toEqual([]);
    await link(user, ME, WORK);
    user.restart();
    expect([...new Set(await atWorkGets())]).toEqual(['My cat is Tom', 'Me: my cat is Tom → Reply: Noted.']);
    expect(await user.recalled('what about cat', undefined, { account: 'third' })).toEqual([]);
    await user.does.unlinkAccount({ owner: WORK });
    expect(await atWorkGets()).toEqual([]);
  });

  it("update each other's memories, which separate again when the accounts are unlinked", async () => {
    const user = await userWithAccounts();
    await user.chat('a', ['my city is Graz. my cat is Tom']);
    user.wait(9);
    await user.chat('b', ['my city is Porto. my cat is Tom'], atWork);
    const apart = await user.memories();
    await link(user, ME, WORK);
    expect(await user.memories()).toEqual([
      'active: My cat is Tom',
      'active: My city is Porto',
      'superseded: My city is Graz',
    ]);
    await user.does.unlinkAccount({ owner: ME });
    expect(await user.memories()).toEqual(apart);
  });

  it('stay linked when a third is unlinked, and an older backup does not link it again', async () => {
    const user = await userWithAccounts();
    await user.add('my cat is Tom');
    await link(user, ME, WORK);
    await link(user, WORK, THIRD);
    expect(await user.recalled('what about cat', undefined, { account: 'third' })).toHaveLength(1);
    const backup = await backUp(user);
    await user.does.unlinkAccount({ owner: THIRD });
    await restore(user, backup);
    expect(await user.recalled('what about cat', undefined, { account: 'third' })).toEqual([]);
    expect(await user.recalled('what about cat', undefined, atWork)).toHaveLength(1);
  });

  it('follow a request to forget made in either account', async () => {
    const user = await userWithAccounts();
    await user.chat('a', ['my cat is Tom']);
    await link(user, ME, WORK);
    user.wait(1);
    await user.chat('b', ['forget about cat'], atWork);
    expect(await user.memories()).toEqual([]);
  });

  it('must be known', async () => {
    await expect(link(await userWithAccounts(), ME, 'test:nobody')).rejects.toMatchObject({ code: 'space-not-found' });
  });
});

describe('a project', () => {
  it('that is isolated gets no personal memories, and neither does a chat that might be in it', async () => {
    const user = await userWithAccounts();
    await user.add('my cat is Tom', { owner: WORK });
    await link(user, ME, WORK);
    await user.chat('a', ['hello'], inA);
    const gets = (more) => user.recalled('what about cat', undefined, more);
    expect([await gets(inA), await gets({ project: 'unknown' })].flat()).toHaveLength(2);
    await user.does.changeSpace({ space: 'test:A', isolated: true });
    expect([await gets(inA), await gets({ project: 'unknown' }), await gets({ ...inA, ...atWork })].flat()).toEqual([]);
    expect(await gets({})).toHaveLength(1);
  });

  it("keeps the user's name for it instead of the site's, until the user clears it", async () => {
    const user = await createUser();
    await user.chat('a', ['hello'], inA);
    async function renamed(name) {
      await user.does.changeSpace({ space: 'test:A', name });
      await user.chat('a', ['hello'], inA);
      return (await user.does.overview({})).spaces[0].name;
    }
    expect([await renamed('Moon'), await renamed('')]).toEqual(['Moon', 'Apollo']);
  });
});
