// A wider quotation must not carry words that the user has kept back.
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

describe("a chat's opening", () => {
  it('goes with a statement that leans on it, and makes the whole line sensitive', async () => {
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
  ])('stays out once it is %s, also after an upgrade', async (_, keepBack) => {
    const user = await chatted();
    await keepBack(user, await user.idOf('Zorblax'));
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

const DEEDS = {
  forgotten: (user, id) => user.does.forgetMemories({ ids: [id] }),
  undone: (user, id) => user.does.undoLearned({ place: placeOf('a'), id }),
  'never to be sent': (user, id) => user.does.setSending({ id, rule: 'never' }),
  // The list forgets no memory that is there already, so that one must not come along on its own account.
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

  it('go when nothing keeps them back', async () => {
    const user = await createUser();
    await say(user, [...start, ANSWER]);
    expect(await outputOf(user)).toContain('Zorblax');
  });

  it.each(Object.entries(SETTINGS))('stay out when they are %s', async (_, settings) => {
    const user = await createUser();
    await user.does.changeSettings(settings);
    await say(user, [...start, ANSWER]);
    expect(await leaksOf(user)).toEqual([]);
  });

  it('stay out when they are off the record', async () => {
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
    it.each(Object.entries(DEEDS))('stay out once they are %s', async (_, keepBack) => {
      const user = await createUser();
      await say(user, messages);
      await keepBack(user, await user.idOf('My illness is Zorblax'));
      await say(user, [...start, ANSWER]);
      expect(await leaksOf(user)).toEqual([]);
    });
  });
});

it.each([
  ['forgotten', DEEDS.forgotten],
  ['never to be sent', DEEDS['never to be sent']],
])('a reply that repeats what a block told it is no longer quoted once that is %s', async (_, keepBack) => {
  const user = await createUser();
  const id = await user.add('my salary is 91500');
  user.wait(1);
  const first = { text: await user.send('what about salary', 'a'), reply: 'On 91500 a year, what helps you?' };
  await user.chat('a', [first, ANSWER]);
  await user.chat('b', [{ text: 'Hello', reply: 'What helps you with 91 plants?' }, 'my tool is what waters them']);
  expect(await outputOf(user)).toContain('91500');
  await keepBack(user, id);
  expect(await outputOf(user)).not.toContain('91500');
  expect(JSON.stringify(await user.rows())).toContain('91 plants');
});
