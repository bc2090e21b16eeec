import { describe, expect, it } from 'vitest';
import { backUp, contentsOf, restore } from '../../../test/support/backups';
import { placesOf } from '../../../test/support/planted';
import { widerReader } from '../../../test/support/toy-model';
import { createUser, placeOf, START } from '../../../test/support/user';

const sentLog = async (user) => (await user.does.listSent({ offset: 0, limit: 9 })).rows;
const linesOf = ({ block }) => block.split('\n').slice(2, -1);

function record(user, lines, chat = 'b') {
  const block = ['<memory>', 'Notes from my earlier chats.', ...lines.map(([, text]) => `[fact] ${text}`), '</memory>'];
  const items = lines.map(([id]) => ({ id, byHand: false })).toReversed();
  return user.does.recordSent({ place: placeOf(chat), block: block.join('\n'), items });
}

describe('the sent log', () => {
  const texts = ['I like tea', 'I like team sports', 'I like tea with milk', '我喜欢茶', '我喜欢茶道'];

  it.each(texts)('removes only the line of "%s", and marks the entry as shortened', async (gone) => {
    const user = await createUser();
    const lines = [];
    for (const text of texts) lines.push([await user.add(text), text]);
    await record(user, lines);
    const old = await backUp(user);
    await user.does.forgetMemories({ ids: [lines[texts.indexOf(gone)][0]] });
    await restore(user, old);
    const [entry] = await sentLog(user);
    expect(linesOf(entry)).toEqual(texts.filter((text) => text !== gone).map((text) => `[fact] ${text}`));
    expect(entry.isShortened).toBe(true);
  });

  it('removes a line whose claim was replaced by a newer reader', async () => {
    const user = await createUser();
    await user.chat('a', ['my city is Graz']);
    await user.send('what about city', 'b');
    const id = await user.idOf('Graz');
    user.restart(widerReader());
    await user.engine.catchUp();
    expect(await user.idOf('Graz')).not.toBe(id);
    await user.forget('Graz');
    expect(await placesOf(user, 'Graz')).toEqual([]);
  });

  it.each([
    ['an hour', (does) => does.forgetLastHour({})],
    ['a chat', (does) => does.removeChat({ chat: 'test:b', reach: 'memories' })],
    ['a space', (does) => does.eraseScope({ owner: 'test:me', space: 'test:p' })],
  ])('of %s that was forgotten stays removed, here and in another browser', async (_, forgetIt) => {
    const [user, other] = [await createUser(), await createUser()];
    const id = await user.add('my city is Graz');
    user.wait(1);
    await user.chat('b', ['Hello'], { project: { id: 'p' } });
    const block = '<memory>\nNotes from my earlier chats.\n[fact] my city is Graz\n</memory>';
    await user.does.recordSent({
      place: placeOf('b', { project: { id: 'p' } }),
      block,
      items: [{ id, byHand: false }],
    });
    const old = await backUp(user);
    await restore(other, old);
    await forgetIt(user.does);
    await restore(user, old);
    await restore(other, await backUp(user));
    expect([await sentLog(user), await sentLog(other)]).toEqual([[], []]);
    expect(await user.memories()).toEqual(['active: my city is Graz']);
  });
});

describe('the context of another claim', () => {
  const opening = {
    id: 'first',
    text: 'my illness is Zorblax',
    reply: 'Zorblax is rare. Which drink?',
    at: START - 9e6,
  };
  const answer = { id: 'second', text: 'my drink is tea', at: START - 8e6 };
  const context = { about: opening.text, assistant: opening.reply, turns: ['first'] };

  async function withContext() {
    const user = await createUser();
    await user.chat('a', [{ ...opening, reply: 'Which drink?' }, answer]);
    const id = await user.idOf('tea');
    await user.engine.context.change(({ state: { graph } }) => graph.setContext(graph.claimIndex.get(id), context));
    await user.does.markMemories({ ids: [id], mark: 'pin' });
    await record(user, [[id, `On “${opening.text}”: my drink is tea`]]);
    return { user, id };
  }
  const contextsIn = async (user) => (await contentsOf(user)).claims.find(({ text }) => text.includes('tea')).context;

  const WAYS = {
    'a memory is forgotten': (user) => user.forget('Zorblax'),
    'a word is forgotten': (user) => user.does.forgetWords({ words: ['zorblax'], spared: [] }),
    'a memory of a chat that is no longer stored is forgotten': async (user) => {
      await user.does.removeChat({ chat: 'test:a', reach: 'words' });
      return user.forget('Zorblax');
    },
    'a note is undone': async (user) => user.does.undoLearned({ place: placeOf('a'), id: await user.idOf('Zorblax') }),
    'the message is edited away': (user) => user.chat('a', [{ id: 'edit', text: 'Hello', at: START }]),
  };

  it.each(Object.entries(WAYS))('is removed when %s', async (_, remove) => {
    const [{ user }, other] = [await withContext(), await createUser()];
    const old = await backUp(user);
    await restore(other, old);
    user.now += 1000;
    await remove(user);
    expect(await contextsIn(user)).toEqual({ lost: true });
    await restore(user, old);
    await restore(other, await backUp(user));
    for (const one of [user, other]) {
      expect(await contextsIn(one)).toEqual({ lost: true });
      expect(await one.dump()).not.toMatch(/rare|On “my illness/);
      expect(await sentLog(one)).toMatchObject([{ block: expect.stringContaining('drink is tea'), isShortened: true }]);
    }
  });

  it('stays when something else is forgotten, and comes back with Undo', async () => {
    const { user } = await withContext();
    await user.does.forgetWords({ words: ['Graz'], spared: [] });
    await user.does.removeChat({ chat: 'test:a', reach: 'words' });
    await user.does.undo(await user.forget('Zorblax'));
    expect(await contextsIn(user)).toEqual(context);
    expect((await sentLog(user))[0].block).toContain('Zorblax');
  });
});

it('an outdated memory that was restored stays when its successor is forgotten', async () => {
  const user = await createUser();
  for (const city of ['Lyon', 'Graz', 'Porto']) {
    await user.chat(city, [`my city is ${city}`]);
    user.wait(1);
  }
  await user.does.markMemories({ ids: [await user.idOf('Graz')], mark: 'restore' });
  await user.forget('Porto');
  await user.engine.catchUp();
  expect(await user.memories()).toEqual(['active: My city is Graz', 'superseded: My city is Lyon']);
});

it('the same words said at another time, in another space, survive a forgetting and a restore', async () => {
  const [user, other] = [await createUser(), await createUser()];
  const text = 'my favourite city is certainly Graz';
  await user.chat('work', [text], { project: { id: 'p' } });
  user.wait(1);
  await user.chat('a', [text]);
  await user.chat('b', [text], { at: user.now + 5000, project: { id: 'q' } });
  await restore(other, await backUp(user));
  user.wait(1);
  await user.does.forgetMemories({ ids: [(await user.rows({ space: '' }))[0].id] });
  await user.does.removeChat({ chat: 'test:b', reach: 'memories' });
  await restore(other, await backUp(user));
  for (const one of [user, other]) expect((await one.rows()).map(({ space }) => space)).toEqual(['test:p']);
});

it.each([
  ['first', [0, 1]],
  ['last', [1, 0]],
])(
  'an edit in one browser is removed when its original is forgotten in another, which restores %s',
  async (_, order) => {
    const users = [await createUser(), await createUser()];
    await users[0].chat('a', ['my pet is Rex']);
    await restore(users[1], await backUp(users[0]));
    await users[0].forget('Rex');
    users[1].wait(1);
    for (const text of ['my pet is Rex the dog', 'my pet is Rex the old dog'])
      await users[1].does.editMemory({ id: await users[1].idOf('Rex'), text });
    for (const side of order) await restore(users[side], await backUp(users[1 - side]));
    for (const user of users) expect(await placesOf(user, 'Rex')).toEqual([]);
  },
);

it('an edited memory survives the removal of its chat in both browsers', async () => {
  const [user, other] = [await createUser(), await createUser()];
  await user.chat('a', ['my pet is Rex']);
  await user.does.editMemory({ id: await user.idOf('Rex'), text: 'my pet is Max' });
  await restore(other, await backUp(user));
  await user.does.removeChat({ chat: 'test:a', reach: 'memories' });
  await restore(other, await backUp(user));
  await restore(user, await backUp(other));
  for (const one of [user, other]) expect(await one.memories()).toEqual(['active: my pet is Max']);
});

describe.each([
  ['undone', async (user) => user.does.undoLearned({ place: placeOf('a'), id: await user.idOf('Graz') })],
  ['forgotten', (user) => user.forget('Graz')],
])('a sentence that was %s', (_, remove) => {
  const said = 'my city is Graz. We must find a dentist in town';

  it('is not learned from an edit of its message, but is learned when it is said again', async () => {
    const user = await createUser();
    await user.chat('a', [said]);
    await remove(user);
    user.wait(1);
    const edit = { id: 'edit', text: `Hello. my cat is Tom. ${said} today`, at: user.now };
    await user.chat('a', [edit]);
    expect(await user.memories()).toEqual(['active: My cat is Tom']);
    user.wait(1);
    await user.chat('a', [edit, 'my city is Graz']);
    expect(await user.memories()).toEqual(['active: My cat is Tom', 'active: My city is Graz']);
  });

  it('is not offered in an excerpt or chat note, and neither is the reply to it', async () => {
    const user = await createUser();
    await user.chat('a', [{ text: 'my budget is 500 in Graz', reply: 'In Graz that is plenty.' }]);
    const offered = async () =>
      JSON.stringify([
        await user.does.pickExcerpts({ place: placeOf('b'), query: 'plenty' }),
        (await user.does.chatDetail({ chat: 'test:a' })).handover,
      ]);
    expect(await offered()).toContain('Graz');
    await remove(user);
    expect(await offered()).not.toContain('Graz');
  });
});

it('a stored copy of a removed chat stays complete after a later forgetting and a restore', async () => {
  const [user, other] = [await createUser(), await createUser()];
  const shared = ['my favourite city is certainly Graz', 'Please tell me more about the old town'];
  await user.chat('a', shared);
  await user.chat('copy', [...shared, 'my pet is Rex']);
  await restore(other, await backUp(user));
  user.wait(1);
  await user.does.removeChat({ chat: 'test:a', reach: 'memories' });
  user.restart();
  await user.forget('Rex');
  await restore(other, await backUp(user));
  for (const one of [user, other]) {
    expect(await one.memories()).toEqual(['active: My favourite city is certainly Graz']);
    const { rows } = await one.does.searchChats({ query: 'old town', offset: 0, limit: 1 });
    expect(rows).toMatchObject([{ text: shared[1], chat: { key: 'test:copy' } }]);
  }
});

it('a memory that one browser moves and another edits ends up both edited and moved', async () => {
  const users = [await createUser(), await createUser()];
  await users[0].chat('p', ['Hello'], { project: { id: 'p' } });
  const id = await users[0].add('my city is Graz');
  await restore(users[1], await backUp(users[0]));
  await users[0].does.moveMemories({ ids: [id], space: 'test:p' });
  await users[1].does.editMemory({ id, text: 'my city is Linz' });
  for (const side of [0, 1]) await restore(users[side], await backUp(users[1 - side]));
  for (const user of users) expect(await user.rows()).toMatchObject([{ text: 'my city is Linz', space: 'test:p' }]);
});
