// After an upgrade every stored turn is read again. Nothing that the user did may be lost.
import { describe, expect, it } from 'vitest';
import { placesOf } from '../../../test/support/planted';
import { widerReader } from '../../../test/support/toy-model';
import { createUser, placeOf } from '../../../test/support/user';

const APART = { duplicate: 0, complement: 0, conflict: 0, coexist: 1, amends: 0 };
const seesNoRelation = () => ({ ...widerReader(), relate: async (pairs) => pairs.map(() => APART) });
const seesNoIllness = () => {
  const model = widerReader();
  return {
    ...model,
    read: (passages) => model.read(passages.map(({ text }) => ({ text: text.replace('my ill', 'an ill') }))),
  };
};

async function said(...texts) {
  const user = await createUser();
  for (const [i, text] of texts.entries()) {
    await user.chat(`c${i}`, [text]);
    user.wait(1);
  }
  return user;
}

async function upgrade(user, model = widerReader()) {
  user.restart(model);
  await user.engine.catchUp();
}

describe('a memory from two chats that the new reader would split', () => {
  const shown = async (user) =>
    (await user.rows()).map(({ text, status, sending, pinned, space, kind }) => [
      text,
      status,
      sending,
      pinned,
      space,
      kind,
    ]);

  it.each([
    ['an edit', (does, id) => does.editMemory({ id, text: 'My city is Linz' })],
    ['a new kind', (does, id) => does.editMemory({ id, text: 'My city is Graz', kind: 'decision' })],
    ['a restriction', (does, id) => does.setSending({ id, rule: 'never' })],
    ['a pin', (does, id) => does.markMemories({ ids: [id], mark: 'pin' })],
    ['archiving', (does, id) => does.markMemories({ ids: [id], mark: 'archive' })],
    ['being outdated', (does, id) => does.markMemories({ ids: [id], mark: 'retire' })],
    ['a move', (does, id) => does.moveMemories({ ids: [id], space: 'test:p' })],
  ])('keeps %s', async (_, decide) => {
    const user = await said('my city is Graz', 'my city is Graz, as it was');
    await user.chat('p', ['Hello'], { project: { id: 'p' } });
    await decide(user.does, await user.idOf('Graz'));
    await user.engine.catchUp();
    const before = await shown(user);
    await upgrade(user, seesNoRelation());
    expect(before).toHaveLength(1);
    expect(await shown(user)).toEqual(before);
  });
});

describe('a new reader', () => {
  it('does not send the replacement of a restricted memory', async () => {
    const user = await said('my salary is low');
    await user.does.setSending({ id: await user.idOf('low'), rule: 'never' });
    await user.chat('b', ['my salary is high']);
    await upgrade(user, seesNoRelation());
    expect(await user.rows()).toMatchObject([{ sending: 'never' }, { sending: 'never' }]);
  });

  it.each([
    ['later', 'superseded'],
    ['both', 'active'],
  ])('does not ask again after the user has kept %s', async (keep, status) => {
    const user = await said('my city is Graz', 'my city is Porto somehow');
    await user.does.settleConflict({ earlier: await user.idOf('Graz'), later: await user.idOf('Porto'), keep });
    await upgrade(user);
    expect(await user.memories()).toContain(`${status}: My city is Graz`);
    expect((await user.does.overview({})).reviewCount).toBe(0);
  });

  it('learns nothing that was forgotten', async () => {
    const user = await said('my city is Graz', 'my pet is Rex', 'my car is Fiat', 'forget my car');
    await user.does.forgetMemories({ ids: [await user.idOf('Graz')] });
    await user.does.forgetWords({ words: ['rex'], spared: [] });
    await upgrade(user);
    for (const word of ['Graz', 'Rex', 'Fiat']) expect(await placesOf(user, word)).toEqual([]);
    expect(await user.memories()).toEqual([]);
  });

  it('does not carry out again a request that was undone, or whose subject was said again', async () => {
    const user = await said('my car is Fiat', 'forget my car', 'my car is Audi', 'my pet is Rex');
    await user.chat('z', ['forget my pet']);
    const [{ token }] = await user.does.takeRequestNotes({ place: placeOf('z') });
    await user.does.undoRequest({ place: placeOf('z'), token });
    await upgrade(user);
    expect(await user.memories()).toEqual(['active: My car is Audi', 'active: My pet is Rex']);
  });

  it.each([
    ['quotes more', widerReader, 'My illness is gout. it is bad'],
    ['no longer notices it', seesNoIllness, 'My illness is gout'],
  ])('that %s does not send a pending memory', async (_, reader, text) => {
    const user = await createUser();
    await user.does.changeSettings({ sensitive: 'ask' });
    await user.chat('a', [
      reader === widerReader ? 'my illness is gout. it is bad' : 'my illness is gout',
      'my tea is what eases it',
    ]);
    await user.does.changeSettings({ sensitive: 'save' });
    await upgrade(user, reader());
    expect(await user.memories()).toContain(`pending: ${text}`);
    expect((await user.send('what about tea')) + (await user.send('what about illness'))).not.toContain('gout');
  });

  it('keeps a memory whose wider quotation would have a word on the never-list', async () => {
    const user = await said('my city is Graz. it is near Falcon', 'my project is Falcon');
    await user.does.changeSettings({ neverWords: ['falcon'] });
    await upgrade(user);
    expect(await user.memories()).toEqual(['active: My city is Graz']);
  });

  it('drops what it no longer finds, but never an allergy', async () => {
    const user = await said('my illness is an allergy to nuts', 'my illusion is gone');
    await upgrade(user, seesNoIllness());
    expect(await user.memories()).toEqual(['active: My illness is an allergy to nuts']);
  });

  it('neither brings back undone words nor drops their neighbours', async () => {
    const user = await said('my cat is Tom. my city is Graz. it is old');
    await user.does.undoLearned({ place: placeOf('c0'), id: await user.idOf('Graz') });
    await upgrade(user);
    expect(await user.memories()).toEqual(['active: My cat is Tom']);
  });
});
