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

    const { measures, growth, statuses } = await user.does.insights(twoWeeks);
    expect(measures.precision.all).toEqual({
      overall: { good: 1, total: 2 },
      byPeriod: [
        { good: 2, total: 2 },
        { good: 0, total: 0 },
      ],
    });
    expect(growth).toEqual([1, 2]);
    expect(statuses).toEqual({ active: 2 });
  });

  it('does not count a chat that was removed', async () => {
    const user = await createUser();
    for (const chat of ['a', 'b']) await user.chat(chat, ['hello']);
    await user.does.removeChat({ chat: 'test:a', reach: 'memories' });
    expect((await user.does.insights(twoWeeks)).chats).toBe(1);
  });

  it('counts a memory attached by hand as a miss, under its own kind, until it leaves the span', async () => {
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
