import { describe, expect, it } from 'vitest';
import { createUser, placeOf } from '../../../test/support/user';

const CAT = 'what about cat';

async function userWithCat() {
  const user = await createUser();
  await user.chat('a', ['my cat is Tom']);
  await user.chat('b', ['hello']);
  const measures = async () => (await user.does.insights({ periods: 1, daysEach: 1 })).measures;
  return { user, id: await user.idOf('Tom'), measures };
}

describe('a message that the site refuses after all', () => {
  it.for([undefined, 'b'])('leaves no log and no count, and its memory is offered again (chat %s)', async (chat) => {
    const { user, id, measures } = await userWithCat();
    const before = await measures();
    const sent = { place: placeOf(chat), items: [{ id, byHand: false }] };
    const key = await user.does.recordSent({ ...sent, block: 'a block' });
    await user.does.withdrawSent({ ...sent, key });
    expect((await user.does.listSent({ offset: 0, limit: 1 })).total).toBe(0);
    expect(await measures()).toEqual(before);
    expect(await user.recalled(CAT, chat)).toHaveLength(1);
  });

  it('cannot be withdrawn from another chat or account', async () => {
    const { user, id } = await userWithCat();
    const items = [{ id, byHand: false }];
    const key = await user.does.recordSent({ place: placeOf(), items, block: 'a block' });
    for (const place of [placeOf('b'), placeOf(undefined, { account: 'other' })]) {
      await user.does.withdrawSent({ place, items, key });
    }
    expect((await user.does.listSent({ offset: 0, limit: 1 })).total).toBe(1);
  });
});

describe('feedback', () => {
  it.for(['useful', 'not-now', 'never-here', 'outdated'])('“%s” is undone whole', async (verdict) => {
    const { user, id, measures } = await userWithCat();
    const place = placeOf('b');
    const seen = async () => [await user.rows(), await user.recalled(CAT, 'b'), await measures()];
    const before = await seen();
    const { token } = await user.does.feedback({ place, id, verdict });
    expect(await seen()).not.toEqual(before);
    for (const _ of ['once', 'again']) await user.does.undoFeedback({ place, id, token });
    expect(await seen()).toEqual(before);
  });

  it('says that “never here” counts as “not now” in a chat that has no id yet', async () => {
    const { user, id } = await userWithCat();
    expect(await user.does.feedback({ place: placeOf(), id, verdict: 'never-here' })).toMatchObject({
      verdict: 'not-now',
    });
  });
});

it('a note stands only for its own chat, and until its message is edited away', async () => {
  const { user, id } = await userWithCat();
  expect(await user.does.stillLearned({ place: placeOf('a'), id })).toMatchObject([{ id }]);
  expect(await user.does.stillLearned({ place: placeOf('b'), id })).toEqual([]);
  await user.chat('a', [{ id: 'edited', text: 'my dog is Rex' }]);
  expect(await user.does.stillLearned({ place: placeOf('a'), id })).toEqual([]);
});
