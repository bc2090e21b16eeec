import { describe, expect, it } from 'vitest';
import { createUser, placeOf } from '../../../test/support/user';

const twoWeeks = { periods: 2, daysEach: 7 };

describe('insights', () => {
  it('counts a save against its own week, and an undo in a later week against the whole', async () => {
    const user = await createUser();
    await user.chat('a', ['my cat is Tom. my city is Graz']);
    user.wait(7);
    await user.does.undo({ token: await user.idOf('Tom') });
    await user.add('I play the cello');

    const { measures, stored } = await user.does.insights(twoWeeks);
    expect(measures.precision.all).toEqual({
      overall: { good: 1, total: 2 },
      byPeriod: [
        { good: 2, total: 2 },
        { good: 0, total: 0 },
      ],
    });
    expect(stored.all).toEqual({ growth: [1, 2], statuses: { active: 2 } });
  });

  it('counts a corrected memory as wrong once, and as right again when its edits are undone', async () => {
    const user = await createUser();
    await user.chat('a', ['my cat is Tom. my city is Graz']);
    const precision = async () => (await user.does.insights(twoWeeks)).measures.precision.all.overall;
    const id = await user.idOf('Tom');
    const first = await user.does.editMemory({ id, text: 'My cat is Tim' });
    const second = await user.does.editMemory({ id, text: 'My cat is Timmy' });
    expect(await precision()).toEqual({ good: 1, total: 2 });
    await user.does.undo(second);
    expect(await precision()).toEqual({ good: 1, total: 2 });
    await user.does.undo(first);
    expect(await precision()).toEqual({ good: 2, total: 2 });
  });

  it('counts what is stored by kind and status', async () => {
    const user = await createUser();
    await user.add('I play the cello', { kind: 'fact' });
    user.wait(7);
    await user.does.markMemories({ ids: [await user.add('I own a kayak', { kind: 'fact' })], mark: 'archive' });
    await user.add('Use metric units', { kind: 'preference' });
    expect((await user.does.insights(twoWeeks)).stored).toEqual({
      all: { growth: [1, 3], statuses: { active: 2, archived: 1 } },
      fact: { growth: [1, 2], statuses: { active: 1, archived: 1 } },
      preference: { growth: [0, 1], statuses: { active: 1 } },
      decision: { growth: [0, 0], statuses: {} },
    });
  });

  it('counts a memory said again as a miss, and a pin as neither found nor missed', async () => {
    const user = await createUser();
    await user.chat('a', ['my cat is Tom']);
    await user.does.markMemories({ ids: [await user.add('I play the cello')], mark: 'pin' });
    expect(await user.send('hello')).toContain('cello');
    user.wait(1);
    await user.chat('b', ['my cat is Tom']);
    const { hitRate, precision } = (await user.does.insights(twoWeeks)).measures;
    expect([hitRate.all.overall, precision.all.overall]).toEqual([
      { good: 0, total: 1 },
      { good: 1, total: 1 },
    ]);
  });

  it('counts the memories that a reply used, and the ratings', async () => {
    const user = await createUser();
    const ids = [await user.add('My cat is called Marzipan'), await user.add('I play the cello')];
    await user.does.markMemories({ ids, mark: 'pin' });
    const text = await user.send('suggest a gift');
    await user.chat('a', [{ text, reply: 'A new basket for your cat Marzipan.' }]);
    for (const verdict of ['useful', 'useful', 'not-now'])
      await user.does.feedback({ place: placeOf('a'), id: ids[0], verdict });
    const { useRate, satisfaction } = (await user.does.insights(twoWeeks)).measures;
    expect([useRate.all.overall, satisfaction.all.overall]).toEqual([
      { good: 1, total: 2 },
      { good: 2, total: 3 },
    ]);
  });

  it('does not count a chat that was removed', async () => {
    const user = await createUser();
    for (const chat of ['a', 'b']) await user.chat(chat, ['hello']);
    await user.does.removeChat({ chat: 'test:a', reach: 'memories' });
    expect((await user.does.insights(twoWeeks)).chats).toBe(1);
  });

  it('counts a memory attached by hand as a miss, under its own kind, until it is older than the periods shown', async () => {
    const user = await createUser();
    const offered = await user.add('I play the cello', { kind: 'fact' });
    const attached = await user.add('Use metric units', { kind: 'preference' });
    const items = [
      { id: offered, byHand: false },
      { id: attached, byHand: true },
    ];
    await user.does.recordSent({ place: placeOf('a'), block: 'a block', items });

    user.wait(13);
    expect((await user.does.insights(twoWeeks)).measures.hitRate).toMatchObject({
      all: { overall: { good: 1, total: 2 } },
      fact: { overall: { good: 1, total: 1 } },
      preference: { overall: { good: 0, total: 1 } },
    });
    user.wait(1);
    expect((await user.does.insights(twoWeeks)).measures.hitRate.all.overall.total).toBe(0);
  });
});
