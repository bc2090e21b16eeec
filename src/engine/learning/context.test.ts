// A wider quotation must not carry words that the user has kept private.
import { describe, expect, it } from 'vitest';
import { toyModel, widerReader } from '../../../test/support/toy-model';
import { createUser, placeOf, START } from '../../../test/support/user';

const OPENING = { text: 'my illness is Zorblax', reply: 'Sorry about the Zorblax. What helps?' };
const ANSWER = 'my tea is what eases it';

async function chatted(opening = OPENING) {
  const user = await createUser();
  await user.chat('a', [opening, ANSWER]);
  return user;
}

/** Everything that could leave the device or be shown with the tea. */
async function outputOf(user) {
  const pack = await user.does.draftPack({ from: { owner: 'test:me', space: '' } });
  const teas = [...pack, ...(await user.rows())].filter(({ text }) => text.includes('tea is'));
  const picked = await user.does.pick({ place: placeOf('c'), query: 'eases' });
  return JSON.stringify([await user.send('what about tea'), picked, teas]);
}

describe("a chat's first message", () => {
  it('is quoted with a claim that refers to it, and makes the whole line sensitive', async () => {
    const user = await chatted({ text: 'tips for living with diabetes', reply: 'Many. What helps?' });
    expect(await user.send('what about tea')).toContain(
      'On “tips for living with diabetes”: you said “What helps?”, I said “My tea is what eases it”',
    );
    expect(await user.rows()).toMatchObject([{ sensitive: true }]);
    expect(await outputOf(await chatted())).toContain('Zorblax');
  });

  it.each([
    ['to be asked about', (user, id) => user.does.setSending({ id, rule: 'ask' })],
    ['barred somewhere', (user, id) => user.does.feedback({ place: placeOf('b'), id, verdict: 'never-here' })],
    ['outdated', (user, id) => user.does.markMemories({ ids: [id], mark: 'retire' })],
  ])('is not quoted once it is %s, also after an upgrade', async (_, restrict) => {
    const user = await chatted();
    await restrict(user, await user.idOf('Zorblax'));
    for (const version of ['1', '2']) {
      user.restart(toyModel(version));
      await user.engine.catchUp();
      const output = await outputOf(user);
      expect(output).toContain('My tea is');
      expect(output).not.toContain('Zorblax');
    }
  });
});

const SETTINGS = {
  'on the never-list': { neverWords: ['zorblax'] },
  'on a topic never to remember': { neverTopics: ['health'] },
  'waiting for consent': { sensitive: 'ask' },
};

const ACTIONS = {
  forgotten: (user, id) => user.does.forgetMemories({ ids: [id] }),
  undone: (user, id) => user.does.undoLearned({ place: placeOf('a'), id }),
  'never to be sent': (user, id) => user.does.setSending({ id, rule: 'never' }),
  // The never-list does not remove existing memories, so make sure that this one is not sent by itself.
  'put on the never-list': (user) => user.does.changeSettings({ neverWords: ['zorblax'], eagerness: 'reserved' }),
  async 'held for a request to forget'(user) {
    await user.add('my illness is mild');
    user.now += 60_000;
    await user.chat('b', ['forget my illness']);
  },
  async 'replaced by what is never to be sent'(user) {
    user.now += 60_000;
    await user.chat('b', ['my illness is gone']);
    await user.does.setSending({ id: await user.idOf('gone'), rule: 'never' });
  },
};

const QUIET = { text: OPENING.text, reply: 'Sorry.' };
const CHATS = {
  'as the opening': [OPENING],
  'in the answered line': ['Hello', OPENING],
  'in a later reply': ['Hello', QUIET, { text: 'Thanks', reply: 'What helps you with the Zorblax diabetes?' }],
};

describe.each(Object.entries(CHATS))('words %s', (_, start) => {
  const say = (user, messages) => user.chat('a', messages, { at: START - 9000 });

  /** Before and after an upgrade. */
  async function leaksOf(user) {
    const outputs = [];
    for (const model of [toyModel(), widerReader()]) {
      user.restart(model);
      await user.engine.catchUp();
      const excerpts = await user.does.pickExcerpts({ place: placeOf('c'), query: 'illness' });
      const output = (await outputOf(user)) + JSON.stringify(excerpts.filter(({ text }) => text.includes('Sorry')));
      expect(output).toContain('My tea is');
      outputs.push(output);
    }
    return outputs.filter((output) => output.includes('Zorblax'));
  }

  it('are sent when nothing restricts them', async () => {
    const user = await createUser();
    await say(user, [...start, ANSWER]);
    expect(await outputOf(user)).toContain('Zorblax');
  });

  it.each(Object.entries(SETTINGS))('are not sent when they are %s', async (_, settings) => {
    const user = await createUser();
    await user.does.changeSettings(settings);
    await say(user, [...start, ANSWER]);
    expect(await leaksOf(user)).toEqual([]);
  });

  it('are not sent when they are off the record', async () => {
    const user = await createUser();
    const hushed = start.map((one) =>
      one.text === OPENING.text ? { ...one, text: `off the record, ${one.text}` } : one,
    );
    await say(user, [...hushed, ANSWER]);
    expect(await leaksOf(user)).toEqual([]);
  });

  describe.each([
    ['before', start],
    ['after', [...start, ANSWER]],
  ])('%s the answer is learned', (_, messages) => {
    it.each(Object.entries(ACTIONS))('are not sent once they are %s', async (_, restrict) => {
      const user = await createUser();
      await say(user, messages);
      await restrict(user, await user.idOf('My illness is Zorblax'));
      await say(user, [...start, ANSWER]);
      expect(await leaksOf(user)).toEqual([]);
    });
  });
});

it.each([
  ['forgotten', ACTIONS.forgotten],
  ['never to be sent', ACTIONS['never to be sent']],
])('a reply that repeats a memory from a block is no longer quoted once the memory is %s', async (_, restrict) => {
  const user = await createUser();
  const id = await user.add('my salary is 91500');
  user.wait(1);
  const first = { text: await user.send('what about salary', 'a'), reply: 'On 91500 a year, what helps you?' };
  await user.chat('a', [first, ANSWER]);
  await user.chat('b', [{ text: 'Hello', reply: 'What helps you with 91 plants?' }, 'my tool is what waters them']);
  expect(await outputOf(user)).toContain('91500');
  await restrict(user, id);
  expect(await outputOf(user)).not.toContain('91500');
  expect(JSON.stringify(await user.rows())).toContain('91 plants');
});
