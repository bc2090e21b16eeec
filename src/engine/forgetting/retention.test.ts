import { expect, it } from 'vitest';
import { createUser } from '../../../test/support/user';

it('a mention goes once it is outdated and has been unused for two years, unless the user has decided on it', async () => {
  const user = await createUser();
  await user.chat('a', ['maybe my city is Graz', 'maybe my pet is Rex', 'maybe my car is Fiat']);
  const [{ id }] = await user.rows({ query: 'Fiat' });
  await user.does.setSending({ id, rule: 'ask' });
  user.wait(1);
  await user.chat('b', ['my city is Porto', 'my car is Audi']);
  async function keptAfter(days) {
    user.wait(days);
    await user.chat(`after-${days}`, ['Hello']);
    await user.engine.applyRetention();
    return JSON.stringify(await user.store.list('claims')).match(/(?<="text":"[^"]*)(?:Graz|Fiat|Porto)/g);
  }
  expect(await keptAfter(700)).toEqual(['Graz', 'Fiat', 'Porto']);
  expect(await keptAfter(40)).toEqual(['Fiat', 'Porto']);
  expect(await user.store.list('tombstones')).toEqual([]);
});
