import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { backUp, restore } from '../../../../test/support/backups';
import { importChats } from '../../../../test/support/planted';
import { toyModel } from '../../../../test/support/toy-model';
import { createUser, placeOf, START } from '../../../../test/support/user';
import { DAY } from '../../../domain/time';

const notesIn = (user, chat) => user.does.takeRequestNotes({ place: placeOf(chat) });
const answer = (user, chat, { question }, erases, ids = []) =>
  user.does.answerRequest({ place: placeOf(chat), question, erases, ids });
const textsIn = async (user, chat) =>
  (await (await user.engine.context.state()).chats.get(`test:${chat}`)).turns.map(({ text }) => text);
const review = async (user) => (await user.does.listReview({ offset: 0, limit: 9 })).rows;

/** A reader that also knows "don't save", or one that knows no request at all. */
function readerThat(seesRequests: boolean, version = '1') {
  const model = toyModel(version);
  const disguised = (text) =>
    seesRequests
      ? text.replaceAll("don't save", 'hush xxxxx')
      : text.replace(/forget|hush/g, (word) => 'x'.repeat(word.length));
  return { ...model, read: (passages) => model.read(passages.map((one) => ({ ...one, text: disguised(one.text) }))) };
}

async function imports(user, chats: [chatId: string, at: number, ...texts: string[]][]) {
  await importChats(
    user,
    chats.map(([chatId, at, ...texts]) => ({ chatId, messages: texts.map((text) => ({ text, at })) })),
  );
  await user.engine.catchUp();
}

describe('a request to forget', () => {
  it('erases what it names, says so, keeps none of the words, and can be undone', async () => {
    const user = await createUser();
    await user.chat('a', ['my city is Graz', 'my pet is Rex']);
    user.wait(1);
    await user.chat('b', ['forget my city']);
    expect(await user.memories()).toEqual(['active: My pet is Rex']);
    expect(await user.dump()).not.toMatch(/Graz|my city/i);
    const [note] = await notesIn(user, 'b');
    expect(note).toMatchObject({ type: 'done', texts: ['My city is Graz'] });
    expect(await notesIn(user, 'b')).toEqual([]);

    await user.does.undoRequest({ place: placeOf('b'), token: note.token });
    await user.engine.catchUp();
    expect(await user.memories()).toEqual(['active: My city is Graz', 'active: My pet is Rex']);
    expect(await textsIn(user, 'b')).toEqual(['forget my city', 'Noted.']);
  });

  it.each(['please', 'ok', 'thanks', '吧'])(
    'is carried out when the reader also tags the "%s" after it',
    async (word) => {
      const user = await createUser();
      await user.chat('a', ['my city is Graz']);
      user.wait(1);
      await user.chat('b', [`forget my city; ${word}`]);
      expect(await user.memories()).toEqual([]);
      expect(await notesIn(user, 'b')).toMatchObject([{ type: 'done' }]);
    },
  );

  it('offers the other places where the words occur', async () => {
    const user = await createUser();
    await user.chat('a', [{ text: 'my city is Graz', reply: 'Graz is lovely.' }, 'forget that']);
    const [{ hasTraces, token }] = await notesIn(user, 'a');
    expect(hasTraces).toBe(true);
    expect((await user.does.forgottenBy({ token })).words).toContainEqual(expect.objectContaining({ word: 'Graz' }));
  });

  it('says when nothing matches, and is sent without memories', async () => {
    const user = await createUser();
    await user.add('My city is Graz');
    expect(await user.recalled('what about city')).toHaveLength(1);
    expect(await user.recalled('forget about city')).toEqual([]);
    await user.chat('a', ['forget my boat']);
    expect(await notesIn(user, 'a')).toEqual([{ type: 'no-match' }]);
  });

  it('also says so when only the word patterns find the request, and erases nothing', async () => {
    const user = await createUser(readerThat(false));
    await user.chat('a', ['Please forget my boat']);
    expect(await notesIn(user, 'a')).toEqual([{ type: 'no-match' }]);
    expect(await textsIn(user, 'a')).toContain('Please forget my boat');
  });

  it('also holds a mention that may match, and Review asks', async () => {
    const user = await createUser();
    await user.chat('a', ['maybe my city is Graz']);
    user.wait(1);
    expect(await user.recalled('what about city')).toHaveLength(1);
    await user.chat('b', ['forget my city and street']);
    expect(await user.recalled('what about city')).toEqual([]);
    expect(await review(user)).toMatchObject([{ type: 'forget' }]);
  });

  it('holds the possible matches, and asks which is meant', async () => {
    const user = await createUser();
    await user.chat('a', ['my city is Graz']);
    user.wait(1);
    await user.chat('b', ['forget my city and street']);
    expect([await user.memories(), await user.recalled('what about city')]).toEqual([['pending: My city is Graz'], []]);
    expect(await review(user)).toMatchObject([{ type: 'forget' }]);
    const [note] = await notesIn(user, 'b');
    user.restart();
    await answer(user, 'b', note, false);
    expect([await user.memories(), await review(user)]).toEqual([['active: My city is Graz'], []]);
    await answer(user, 'b', note, true, [note.meant[0].id]);
    expect(await user.memories()).toEqual([]);
  });

  it("never reaches another account's memories, whatever the page answers", async () => {
    const user = await createUser(readerThat(false));
    const other = await user.add('My city is Porto', { owner: 'test:other' });
    await user.add('My city is Graz');
    await user.chat('a', ['forget my city']);
    const [note] = await notesIn(user, 'a');
    expect(note.meant).toMatchObject([{ text: 'My city is Graz' }]);
    await answer(user, 'a', note, true, [other]);
    expect(await user.memories()).toHaveLength(2);
  });

  it('is not found again by a later reader, in a turn that an earlier one has read', async () => {
    const user = await createUser(readerThat(false));
    await user.chat('a', ['my city is Graz', 'forget that', 'my pet is Rex', 'hush now. I mean it']);
    user.restart(readerThat(true, '2'));
    await user.engine.catchUp();
    expect(await user.memories()).toEqual(['active: My city is Graz', 'active: My pet is Rex']);
    expect(await textsIn(user, 'a')).not.toContain('');
  });

  it("stays undone when the site's record replaces the page's rows", async () => {
    const user = await createUser();
    await user.add('My city is Graz');
    await user.chat('a', [{ id: 'row', text: 'forget my city' }], { from: 'screen' });
    await user.does.undoRequest({ place: placeOf('a'), token: (await notesIn(user, 'a'))[0].token });
    await user.chat('a', ['forget my city']);
    expect(await user.memories()).toEqual(['active: My city is Graz']);
  });
});

describe('an import', () => {
  const SAYINGS = ['my city is Graz', 'my city is Porto', 'my pet is Rex', 'forget my city', 'forget about my pet'];

  it('has the same result as the same chats captured live', async () => {
    const sameAsLive = async (messages: string[]) => {
      const [live, importing] = [await createUser(), await createUser()];
      const chats = messages.map((text, i) => [
        `c${i}`,
        START + i * DAY,
        `${text}. (day ${i})`.replace(/(forget.*)\. \(.*/, '$1'),
      ]);
      for (const [id, at, text] of chats) {
        live.now = at;
        await live.chat(id, [text]);
      }
      importing.now = live.now + 2 * DAY;
      await importing.does.greet({ place: placeOf(), health: 'ok' });
      await imports(importing, chats);
      expect(await importing.memories()).toEqual(await live.memories());
    };
    await sameAsLive(['my city is Graz', 'forget my city']);
    const messages = fc.array(fc.constantFrom(...SAYINGS), { minLength: 2, maxLength: 5 });
    await fc.assert(fc.asyncProperty(messages, sameAsLive), { seed: 1, numRuns: 15 });
  });

  it('holds an older claim that is only a possible match, and Review asks', async () => {
    const user = await createUser();
    await user.chat('b', ['forget my city and street']);
    await imports(user, [['a', START - 9 * DAY, 'my city is Graz', 'my pet is Rex']]);
    expect(await user.memories()).toEqual(['active: My pet is Rex', 'pending: My city is Graz']);
    await user.does.markMemories({ ids: [(await review(user))[0].memory.id], mark: 'approve' });
    await imports(user, [['c', START - 8 * DAY, 'my boat is red']]);
    expect(await user.memories()).toContain('active: My city is Graz');
  });
});

describe('a request not to save', () => {
  const CHAT = ['my city is Graz', "don't save this chat. I owe money", 'my pet is Rex'];

  it('withholds only its own message by rule, and asks about the rest', async () => {
    const user = await createUser(readerThat(false));
    await user.capture('a', CHAT);
    expect(await user.dump()).not.toContain('owe');
    const [note] = await notesIn(user, 'a');
    expect(await user.memories()).toHaveLength(2);
    expect(note).toMatchObject({ type: 'question', question: { reach: 'chat' } });
    await answer(user, 'a', note, true);
    expect(await user.memories()).toEqual([]);
  });

  it('erases the whole chat when the reader agrees, and Undo restores all but the request', async () => {
    const user = await createUser(readerThat(true));
    await user.chat('a', CHAT.slice(0, 1));
    await user.chat('a', CHAT);
    expect([await user.memories(), (await textsIn(user, 'a')).join('')]).toEqual([[], '']);
    await user.does.undoRequest({ place: placeOf('a'), token: (await notesIn(user, 'a'))[0].token });
    await user.chat('a', [...CHAT, 'my boat is red']);
    expect(await user.memories()).toEqual([
      'active: My boat is red',
      'active: My city is Graz',
      'active: My pet is Rex',
    ]);
    expect(await user.dump()).not.toContain('owe ');
  });

  it('erases the previous message when it stands alone, but asks if that message gave no claim', async () => {
    const user = await createUser(readerThat(true));
    await user.chat('a', ['my city is Graz', "don't save this"]);
    user.wait(1);
    await user.chat('b', ['write a token cache', "don't save this"]);
    expect([await user.memories(), (await textsIn(user, 'a')).join('')]).toEqual([[], '']);
    expect(await textsIn(user, 'b')).not.toContain('');
    expect(await notesIn(user, 'b')).toMatchObject([{ type: 'question', question: { reach: 'last-message' } }]);
  });
});

describe('a backup', () => {
  it("applies a request to the other browser's older memories", async () => {
    const [here, there] = [await createUser(), await createUser()];
    await there.chat('a', ['my city is Graz', 'my pet is Rex']);
    here.wait(1);
    await here.chat('b', ['forget my city']);
    here.wait(1);
    there.now = here.now;
    await restore(there, await backUp(here));
    await there.engine.catchUp();
    expect(await there.memories()).toEqual(['active: My pet is Rex']);
  });
});
