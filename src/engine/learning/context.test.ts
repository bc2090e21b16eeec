// A wider quotation must not carry words that the user has kept back.
import { describe, expect, it } from 'vitest';
import { toyModel } from '../../../test/support/toy-model';
import { createUser, placeOf } from '../../../test/support/user';

const OPENING = { text: 'my illness is Zorblax', reply: 'Sorry about the Zorblax. What helps?' };
const ANSWER = 'my tea is what eases it';

async function chatted(settings = {}, opening = OPENING) {
  const user = await createUser();
  await user.does.changeSettings(settings);
  await user.chat('a', [opening, ANSWER]);
  return user;
}

/** Everything that could leave the device or be shown with the tea. */
async function outputOf(user) {
  const pack = await user.does.draftPack({ from: { owner: 'test:me', space: '' } });
  const teas = [...pack, ...(await user.rows())].filter(({ text }) => text.includes('tea is'));
  return JSON.stringify([await user.send('what about tea'), teas]);
}

describe("a chat's opening", () => {
  it('goes with a statement that leans on it, and makes the whole line sensitive', async () => {
    const user = await chatted({}, { text: 'tips for living with diabetes', reply: 'Many. What helps?' });
    expect(await user.send('what about tea')).toContain(
      'On “tips for living with diabetes”: you said “What helps?”, I said “My tea is what eases it”',
    );
    expect(await user.rows()).toMatchObject([{ sensitive: true }]);
    expect(await outputOf(await chatted())).toContain('Zorblax');
  });

  it.each([
    ['on the never-list', { neverWords: ['zorblax'] }, OPENING],
    ['on a topic never to remember', { neverTopics: ['health'] }, OPENING],
    ['waiting for consent', { sensitive: 'ask' }, OPENING],
    ['off the record', {}, { ...OPENING, text: 'off the record, my illness is Zorblax' }],
  ])('stays out when it is %s', async (_, settings, opening) => {
    const output = await outputOf(await chatted(settings, opening));
    expect(output).toContain('My tea is');
    expect(output).not.toContain('Zorblax');
  });

  it.each([
    ['forgotten', (user, id) => user.does.forgetMemories({ ids: [id] })],
    ['undone', (user, id) => user.does.undoLearned({ place: placeOf('a'), id })],
    ['never to be sent', (user, id) => user.does.setSending({ id, rule: 'never' })],
    ['to be asked about', (user, id) => user.does.setSending({ id, rule: 'ask' })],
    ['barred somewhere', (user, id) => user.does.feedback({ place: placeOf('b'), id, verdict: 'never-here' })],
    ['put on the never-list', (user) => user.does.changeSettings({ neverWords: ['zorblax'] })],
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

describe('a new reader that quotes more', () => {
  async function upgraded(user) {
    const toy = toyModel('2');
    const asFact = ({ text }) => ({ text: text.replace('it is', 'my is') });
    user.restart({ ...toy, read: (passages) => toy.read(passages.map(asFact)) });
    await user.engine.catchUp();
  }

  it('does not let go what was waiting for consent', async () => {
    const user = await createUser();
    await user.does.changeSettings({ sensitive: 'ask' });
    await user.chat('a', ['my illness is gout. it is bad']);
    await user.does.changeSettings({ sensitive: 'save' });
    await upgraded(user);
    expect(await user.memories()).toEqual(['pending: My illness is gout. it is bad']);
  });

  it('neither brings back undone words nor drops their neighbours', async () => {
    const user = await createUser();
    await user.chat('a', ['my cat is Tom. my city is Graz. it is old']);
    await user.does.undoLearned({ place: placeOf('a'), id: await user.idOf('Graz') });
    await upgraded(user);
    expect(await user.memories()).toEqual(['active: My cat is Tom']);
  });
});
