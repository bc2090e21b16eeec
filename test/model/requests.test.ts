// Tests requests made in a chat, with the real engine and model. `npm run eval -- erasures` has many more wordings.
import { beforeAll, describe, expect, it } from 'vitest';
import { loadNodeModel } from '../../tools/node-model';
import { importChats } from '../support/planted';
import { createUser, placeOf, START } from '../support/user';

let model;
beforeAll(async () => void (model = await loadNodeModel()));

const [PEANUTS, 花生] = ["I'm allergic to peanuts", '我对花生过敏'];
const noticesIn = (user, chat) => user.does.takeRequestNotes({ place: placeOf(chat) });

describe('after a fact', () => {
  it.each([
    "For guests, don't save this conversation to Postgres, keep it in Redis only",
    "If the header is empty, don't log that",
    'Label the button "Don\'t save this"',
    "Forget that, let's use a queue",
  ])('"%s" erases nothing', async (message) => {
    const user = await createUser(model);
    await user.chat('a', [PEANUTS, message]);
    const turns = await user.does.readTurns({ chat: 'test:a', query: '', offset: 0, limit: 9 });
    expect(turns.map(({ text }) => text)).toEqual([PEANUTS, 'Noted.', message, 'Noted.']);
    expect(await user.memories()).toContain(`active: ${PEANUTS}`);
  });

  it.each([
    [PEANUTS, 'Forget that'],
    [PEANUTS, 'Please forget what I just said'],
    [PEANUTS, "Don't save this"],
    [花生, '忘掉这个'],
    [花生, '不要保存这个'],
  ])('"%s" is erased by "%s", and the page gets a notice', async (fact, request) => {
    const user = await createUser(model);
    await user.chat('a', [
      { text: fact, reply: 'That is worth knowing, and there is much to say. '.repeat(20) },
      request,
    ]);
    expect(await user.memories()).toEqual([]);
    expect(await noticesIn(user, 'a')).toMatchObject([{ type: 'done', texts: [fact], token: expect.any(String) }]);
  });
});

describe('a request among other words', () => {
  it.each([
    [PEANUTS, 'cheers. actually forget i told you that, its private'],
    ['my sister Ilse is getting a divorce', 'forget what i said about my sisters marriage ending, not my news'],
    [花生, '嗯，刚才说的你忘了吧'],
  ])('"%s" is erased by "%s"', async (fact, request) => {
    const user = await createUser(model);
    await user.chat('a', [fact]);
    expect(await user.memories()).toHaveLength(1);
    await user.chat('a', [fact, request]);
    expect(await user.memories()).toEqual([]);
  });
});

describe('a request that names its subject', () => {
  it.each(['Please forget my piano lessons', '请忘掉我的钢琴课'])(
    '"%s" gets a notice that nothing matches',
    async (request) => {
      const user = await createUser(model);
      await user.chat('a', [{ text: PEANUTS, reply: 'Noted: avoid peanuts. Anything else?' }, request]);
      expect(await noticesIn(user, 'a')).toEqual([{ type: 'no-match' }]);
    },
  );

  it.each([
    ['Please forget everything about my health', [PEANUTS, 'I take 50mg of sertraline every day'], ["I'm a nurse"]],
    ['能把关于我过敏的记忆删掉吗', [花生], ['我住在杭州']],
    ['forget where I live', ['I live in Leeds'], ['My sister lives in York']],
  ])('"%s" erases only that subject, in a live chat and in an import', async (request, meant, others) => {
    const chats = [...meant, ...others, request].map((text, i) => ({ id: `c${i}`, text, at: START + i * 60_000 }));
    const [live, importing] = [await createUser(model), await createUser(model)];
    for (const { id, text, at } of chats) {
      live.now = at;
      await live.chat(id, [text]);
    }
    importing.wait(9);
    await importChats(
      importing,
      chats.map(({ id, text, at }) => ({ chatId: id, messages: [{ text, at }] })),
    );
    await importing.engine.catchUp();
    const left = others.map((text) => `active: ${text}`);
    expect([await live.memories(), await importing.memories()]).toEqual([left, left]);
  });
});

it('"Never remember Health" covers allergies and medicines', async () => {
  const user = await createUser(model);
  await user.does.changeSettings({ neverTopics: ['health'] });
  await user.chat('a', [PEANUTS, 'I take 50mg of sertraline every day', 花生, 'I live in Leeds']);
  expect(await user.memories()).toEqual(['active: I live in Leeds']);
});
