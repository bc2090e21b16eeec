import { range } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { toyModel } from '../../../test/support/toy-model';
import { createUser, placeOf } from '../../../test/support/user';

async function tell(user, ...messages) {
  for (const message of messages) {
    user.wait(1);
    await user.chat(`chat${user.now}`, [message]);
  }
  return user;
}

describe('the latest version of a memory', () => {
  it('is the only one in use, however many came before', async () => {
    const user = await tell(await createUser(), ...range(9).map((n) => `my city is Town${n}`));
    expect(await user.recalled('what about city')).toEqual(['My city is Town8']);
  });

  it('goes with what the user typed, which it does not overwrite', async () => {
    const user = await createUser();
    await user.does.markMemories({ ids: [await user.add('my city is Graz')], mark: 'pin' });
    await tell(user, 'my city is Porto');
    expect(await user.recalled('explain TCP')).toEqual(['my city is Graz', 'My city is Porto']);
  });

  it('blocks the earlier one when it may not be sent itself', async () => {
    const user = await tell(await createUser(), 'my city is Graz', 'my city is Porto somehow');
    await user.does.setSending({ id: await user.idOf('Porto'), rule: 'never' });
    expect(await user.recalled('what about city')).toEqual([]);
  });

  it('is sent to a chat that had the earlier one', async () => {
    const user = await tell(await createUser(), 'my city is Graz');
    await user.chat('open', [await user.send('what about city')]);
    await tell(user, 'maybe my city is Porto');
    expect(await user.recalled('explain TCP', 'open')).toEqual(['Maybe my city is Porto']);
  });

  it('stops contradicting a memory that the user rewrites', async () => {
    const user = await tell(await createUser(), 'my city is Graz', 'my city is Porto somehow');
    user.wait(1);
    await user.does.editMemory({ id: await user.idOf('Graz'), text: 'my birthplace is Graz' });
    await user.engine.catchUp();
    expect((await user.does.listReview({ offset: 0, limit: 9 })).total).toBe(0);
  });
});

describe("the user's choices pass to a later version", () => {
  it.each(['my salary is higher', 'my salary is higher somehow', 'maybe my salary is higher'])(
    '"never send" to "%s"',
    async (later) => {
      const user = await tell(await createUser(), 'my salary is low');
      await user.does.setSending({ id: await user.idOf('low'), rule: 'never' });
      await tell(user, later, 'my salary is highest');
      expect(await user.recalled('what about salary')).toEqual([]);
    },
  );

  it('a pin and "never here", until the user removes them', async () => {
    const user = await tell(await createUser(), 'my city is Graz');
    const id = await user.idOf('Graz');
    await user.does.markMemories({ ids: [id], mark: 'pin' });
    await user.does.feedback({ place: placeOf('work'), id, verdict: 'never-here' });
    await tell(user, 'my city is Linz', 'my city is Porto');
    expect([await user.recalled('explain TCP'), await user.recalled('what about city', 'work')]).toEqual([
      ['My city is Porto'],
      [],
    ]);
    await user.does.markMemories({ ids: [await user.idOf('Porto')], mark: 'unpin' });
    expect(await user.recalled('explain TCP')).toEqual([]);
  });
});

describe('pins', () => {
  it('are all sent, and do not use the message budget', async () => {
    const user = await createUser();
    const ids = [];
    for (const n of range(10)) ids.push(await user.add(`my thing${n} is ${`word${n} `.repeat(18)}`));
    await user.does.markMemories({ ids, mark: 'pin' });
    await user.add('my cat is Tom');
    expect(await user.recalled('what about cat')).toHaveLength(11);
  });

  it('are refused when there is no room', async () => {
    const user = await createUser();
    const [first, second] = [await user.add('一'.repeat(700)), await user.add('二'.repeat(700))];
    await user.does.markMemories({ ids: [first], mark: 'pin' });
    await expect(user.does.markMemories({ ids: [second], mark: 'pin' })).rejects.toMatchObject({
      code: 'no-room-to-pin',
    });
  });
});

describe('a mention', () => {
  it('shows no notice and needs no review, but is found, sent and can be kept', async () => {
    const user = await createUser();
    await user.chat('a', ['maybe my cat is Tom']);
    expect(await user.does.learnedSince({ place: placeOf('a'), since: 0 })).toEqual([]);
    expect(await user.does.overview({})).toMatchObject({ activeCount: 0, reviewCount: 0 });
    expect(await user.send('what about cat')).toContain('[said in passing, 2026-03-01] Maybe my cat is Tom');
    const [{ id }] = await user.rows({ query: 'tom' });
    await user.does.markMemories({ ids: [id], mark: 'approve' });
    expect(await user.memories()).toEqual(['active: Maybe my cat is Tom']);
  });

  it('is no longer sent after a year unused', async () => {
    const user = await tell(await createUser(), 'maybe my cat is Tom');
    user.wait(370);
    expect(await user.recalled('what about cat')).toEqual([]);
  });
});

it.each([
  ['save', 1],
  ['ask', 0],
])('with sensitive facts set to "%s", a view of the past has %i plans that are over', async (sensitive, count) => {
  const toy = toyModel();
  const embed = async (texts) => (await toy.embed(texts)).map((embedding) => ({ ...embedding, view: 'period' }));
  const user = await createUser({ ...toy, embed });
  await user.does.changeSettings({ sensitive });
  await user.chat('a', ['my trial is Zorblax on 10 March 2026']);
  user.wait(40);
  expect(await user.memories()).toEqual([expect.stringMatching(/^expired/)]);
  expect(await user.recalled('what did I do last month?')).toHaveLength(count);
});
