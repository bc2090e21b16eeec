import { range } from 'es-toolkit';
import { expect, it } from 'vitest';
import { createMember, HOME, publish } from '../../../test/support/packs';
import { createUser, START } from '../../../test/support/user';
import { MENTIONED } from '../../domain/claim';
import { LIMITS } from '../../domain/limits';
import { readPack } from '../../transfer/pack/file';

it('an outdated mention is removed after two years unused, unless the user made a choice about it', async () => {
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

it('mentions count towards no user limit, and above 50,000 the least recently used are removed', async () => {
  const user = await createMember();
  await user.does.changeSettings({ capacity: 10 });
  await user.chat('a', ['my city is Graz']);
  await user.engine.context.change(({ state: { graph } }) => {
    const { claim } = graph.claimIndex.all()[0];
    for (const n of range(LIMITS.memories)) {
      const mention = { ...claim, id: `m${n}`, text: 'Hm', confidence: MENTIONED, at: START - LIMITS.memories + n };
      const source = { ...claim.source, chat: `test:${n % 1000}` };
      const actions = n === 0 ? [{ type: 'used', id: 'use', at: START }] : [];
      graph.add({ claim: { ...mention, source }, actions, links: [] });
    }
  });
  await user.does.addMemory({ text: 'my pet is Rex' });
  const pack = await readPack(await publish(await createMember('my cat is Tom')));
  await user.does.acceptPack({ pack, home: HOME, declined: [] });
  const list = { signature: 'list', choices: { leftOut: [] }, sites: [], sizes: {} };
  await user.does.startImport({
    ...list,
    statements: [{ site: 'test', text: 'my car is red', origin: 'memory', project: 'none', title: '' }],
  });
  expect(await user.does.overview({})).toMatchObject({ activeCount: 3, isBackupDue: false });

  await user.engine.applyRetention();
  const { memories } = (await user.engine.context.state()).graph;
  expect(memories.mentionCount).toBe(50_000);
  expect(['m0', 'm1', 'm50000', 'm50001'].filter((id) => memories.find(id))).toEqual(['m0', 'm50001']);
});
