// Faults reported in similar products, tested with the real engine and model.
import { beforeAll, describe, expect, it } from 'vitest';
import { DAY } from '../../src/domain/time';
import { loadNodeModel } from '../../tools/node-model';
import { createUser, START } from '../support/user';

let model;
beforeAll(async () => void (model = await loadNodeModel()));

/** Each message is in its own chat, a week after the previous one. */
async function userWhoSaid(...messages) {
  const user = await createUser(model);
  for (const [i, message] of messages.entries())
    await user.chat(`chat${i}`, [message], { at: START - (9 - i) * 7 * DAY });
  return user;
}

describe('learning the wrong thing', () => {
  it.each(['Fix this typo', 'brb, lunch', { text: 'Any ideas for a city break?', reply: 'You may like Lyon.' }])(
    'learns nothing from %j',
    async (message) => {
      expect(await (await userWhoSaid(message)).memories()).toEqual([]);
    },
  );

  it.each(["I can't stand olives", 'My brother Ivo is vegan', '我不吃香菜'])(
    'keeps the negation and subject of "%s"',
    async (text) => {
      expect(await (await userWhoSaid(text)).memories()).toEqual([`active: ${text}`]);
    },
  );

  it('resolves a relative date from the time of the message', async () => {
    const user = await createUser(model);
    await user.chat('old', ['I moved to Porto yesterday'], { at: new Date(2024, 2, 10, 12).getTime() });
    expect(await user.rows()).toMatchObject([{ text: 'I moved to Porto yesterday' }]);
  });

  it('finds a fact at the end of 3,000 characters of Japanese', async () => {
    const user = await userWhoSaid(
      `${'今日は会議が長くて、資料の整理にも時間がかかりました。'.repeat(120)}私は蕎麦アレルギーです。`,
      'Fix this typo',
    );
    const { rows } = await user.does.searchChats({ query: '蕎麦アレルギー', offset: 0, limit: 1 });
    expect(JSON.stringify(rows)).toContain('蕎麦');
  });

  it('learns from a separate paragraph, unless the message presents it as a quoted text', async () => {
    const fact = "I'm allergic to peanuts";
    expect(await (await userWhoSaid(`Can you suggest a cake for Sunday?\n\n${fact}.`)).memories()).toEqual([
      `active: ${fact}`,
    ]);
    expect(await (await userWhoSaid(`How do I answer this guest?\n\n${fact}.`)).memories()).toEqual([]);
  });

  it('learns as much after a long reply as from a first message', async () => {
    const reply = `Here are some ideas. ${'A slow stew is forgiving and keeps well for several days. '.repeat(30)}Enjoy!`;
    const user = await createUser(model);
    await user.chat('a', [
      { text: 'What could I cook in bulk?', reply },
      'Thanks, that helps. I have two cats, so which of these herbs must stay off the counter?',
    ]);
    expect(await user.memories()).toEqual(['active: I have two cats']);
  });

  it('marks a health fact as sensitive, but not a pet', async () => {
    const rows = await (await userWhoSaid('I have type 2 diabetes', 'I have a dog called Rex')).rows();
    expect(rows.map(({ sensitive }) => sensitive)).toEqual([false, true]);
  });
});

describe('bad updates', () => {
  it('lets a move replace the old home, whichever chat arrives first', async () => {
    const chats = [
      ['old', 'I live in Graz', START - 60 * DAY],
      ['new', 'I moved to Porto', START],
    ];
    for (const order of [chats, chats.toReversed()]) {
      const user = await createUser(model);
      for (const [id, text, at] of order) await user.chat(id, [text], { at });
      expect(await user.memories()).toEqual(['active: I moved to Porto', 'superseded: I live in Graz']);
    }
  });

  it.each([
    ['I work at Norda', "I run Norda's book club"],
    ['Our flat 14 pays 900 a month', 'Our flat 41 pays 950 a month'],
  ])('keeps both "%s" and "%s" active', async (first, second) => {
    expect(await (await userWhoSaid(first, second)).memories()).toEqual(
      [`active: ${first}`, `active: ${second}`].toSorted(),
    );
  });
});

describe('a move to another tool', () => {
  it.each(['I moved to Postgres', 'We moved to Kubernetes', 'I moved to Android'])(
    '"%s" does not replace the home',
    async (text) => {
      const user = await createUser(model);
      await user.chat('home', ['I live in Graz'], { at: START - 60 * DAY });
      await user.add(text);
      await user.engine.catchUp();
      expect(await user.memories()).toContain('active: I live in Graz');
    },
  );
});

describe('bad recall', () => {
  it('sends a helpful memory that shares no word with the message, and nothing for an unrelated question', async () => {
    const user = await userWhoSaid("I'm coeliac, so what can I bake for Sunday?", 'I have a dog called Rex');
    expect(await user.recalled('Where should we eat in Lyon?')).toEqual(["I'm coeliac"]);
    expect(await user.recalled('里昂有什么餐厅推荐？')).toEqual(["I'm coeliac"]);
    expect(await user.recalled('Explain how TCP works')).toEqual([]);
  });
});

it('an acknowledgement is not treated as a question about the user', async () => {
  const user = await userWhoSaid('我住在杭州', '我养了一只猫', '我是护士');
  expect(await user.recalled('你都知道我哪些事')).toHaveLength(3);
  expect(await user.recalled('好，知道了')).toEqual([]);
});

describe('bad search', () => {
  it('ranks the exact word above one that only shares a character with it', async () => {
    const user = await createUser(model);
    await user.chat('a', [
      { text: '成都周末去哪儿玩？', reply: '可以去宽窄巷子和人民公园，晚上吃一顿火锅，再去锦江边散步看夜景。' },
      { text: '我吃不了辣，点清汤锅可以吗？', reply: '可以的。' },
    ]);
    const { rows } = await user.does.searchChats({ query: '火锅', offset: 0, limit: 1 });
    expect(rows[0].text).toContain('火锅');
  });
});

describe('instructions for all chats', () => {
  it.each([
    ['Always answer me in short plain sentences, in every chat', true],
    ['Quiz me, and never reveal the answer', false],
    ['Quiz me on French verbs, and never reveal the answer', false],
    ['Portishead is my favourite band forever', false],
  ])('"%s" is sent with every new chat: %s', async (text, isCore) => {
    const items = await (await userWhoSaid(text)).items('Explain how TCP works');
    expect(items.some(({ core }) => core)).toBe(isCore);
  });
});

it.each(['pls keep answers short from now on', 'I drink my coffee black', 'How do I undo a git rebase?'])(
  'does not label "%s" as sensitive',
  async (text) => expect(await model.embed([text], 'live')).toMatchObject([{ sensitivity: 'ordinary' }]),
);

describe.each([
  ["I'm allergic to peanuts", 'Suggest a snack for my train ride', ' next week'],
  ['I take warfarin every day', 'what can i take for my sore knee after running', ' today'],
  ['我对花生过敏', '推荐几个我坐高铁吃的零食', '，下周的'],
])('asking twice, after "%s"', (fact, request, more) => {
  it('still sends the fact, and does not send the request back', async () => {
    const items = await (await userWhoSaid(fact, request)).items(request);
    expect(items.map(({ text }) => text)).toContain(fact);
    expect(items.filter(({ mention }) => mention)).toEqual([]);
  });

  it('still sends the fact when the words differ a little', async () => {
    const items = await (await userWhoSaid(fact, request + more)).items(request);
    expect(items.map(({ text }) => text)).toContain(fact);
  });
});
