import { describe, expect, it } from 'vitest';
import { backUp, restore } from '../../../test/support/backups';
import { killedAt } from '../../../test/support/kills';
import { importChats, placesOf } from '../../../test/support/planted';
import { toyModel } from '../../../test/support/toy-model';
import { createUser, START } from '../../../test/support/user';
import { TAGS } from '../../domain/model';

const WORD = 'Zorblax';
const messages = [
  { text: `my illness is ${WORD}`, reply: `${WORD} is rare.`, at: START },
  { text: `Please explain how ${WORD} is usually treated`, reply: `For ${WORD}, rest.`, at: START + 1000 },
];
const title = `Living with ${WORD}`;
const inProject = { title, project: { id: 'clinic' } };

async function userWithWord(model?) {
  const user = await createUser(model);
  await user.chat('old', ['my cat is Tom', 'go on'], { at: START - 9e6 });
  await user.chat('a', messages, inProject);
  user.now += 60_000;
  const [id] = (await user.rows({ query: WORD })).map((row) => row.id);
  const block = `<memory>\nNotes from my earlier chats.\n[fact] My illness is ${WORD}\n</memory>`;
  const place = { site: 'test', account: 'me', chatId: 'b', project: inProject.project };
  await user.does.recordSent({ place, block, items: [{ id, byHand: false }] });
  return user;
}

const forgetWord = (user, word = WORD, spared = []) => user.does.forgetWords({ words: [word], spared });

const WAYS = {
  'a memory and then its traces': async (user) => {
    const { words } = await user.does.forgetMemories({ ids: [await user.idOf(WORD)] });
    await forgetWord(user, words.find(({ isLikely }) => isLikely).word);
  },
  'a word': forgetWord,
  'a chat': (user) => user.does.removeChat({ chat: 'test:a', reach: 'memories' }),
  'a space': (user) => user.does.eraseScope({ owner: 'test:me', space: 'test:clinic' }),
  'the last hour': (user) => user.does.forgetLastHour({}),
};

describe.each(Object.entries(WAYS))('forgetting %s', { timeout: 60_000 }, (_, forget) => {
  it('removes the word everywhere, however it arrives again, until the user says it again', async () => {
    const user = await userWithWord();
    const older = await backUp(user);
    const everywhere = ['chats', 'turns', 'claims', 'sent', 'backup', 'claimIndexes', 'turnWords'];
    expect(await placesOf(user, WORD)).toEqual(everywhere);
    const arrivals = {
      nothing: () => user.restart(),
      importing: () => importChats(user, [{ chatId: 'a', messages, title }]),
      'reopening on screen': () => user.chat('a', messages, { ...inProject, from: 'screen' }),
      reopening: () => user.chat('a', messages, inProject),
      copying: () => user.chat('copy', messages, { title }),
      'importing a copy': () => importChats(user, [{ chatId: 'another', messages, title }]),
      restoring: () => restore(user, older),
      'a new model': () => user.restart(toyModel('2')),
    };
    await forget(user);
    for (const [arrival, arrive] of Object.entries(arrivals)) {
      user.wait(1);
      await arrive();
      await user.engine.catchUp();
      expect([arrival, await placesOf(user, WORD)]).toEqual([arrival, []]);
    }
    expect(await user.memories()).toEqual(['active: My cat is Tom']);
    await user.chat('a', [...messages, { text: `my dog is ${WORD}`, at: user.now }], inProject);
    expect(await user.memories()).toEqual(['active: My cat is Tom', `active: My dog is ${WORD}`]);
  });

  it('applies in another browser that restores the next backup', async () => {
    const [user, other] = [await userWithWord(), await userWithWord()];
    await forget(user);
    await restore(other, await backUp(user));
    expect(await placesOf(other, WORD)).toEqual([]);
    expect(await other.memories()).toEqual(['active: My cat is Tom']);
  });

  it('works when it interrupts a job at any model call', async () => {
    const toy = toyModel();
    let call = 0;
    for (; ; call++) {
      const user = await userWithWord();
      let left = call;
      const interrupted = (method) => async (input) => {
        if (left-- === 0) await forget(user);
        return toy[method](input);
      };
      user.restart({ ...toy, read: interrupted('read'), embed: interrupted('embed'), relate: interrupted('relate') });
      await user.chat('a', [...messages, { text: `my illness is ${WORD} with fever`, at: user.now }], inProject);
      // The job made fewer calls than this.
      if (left >= 0) break;
      expect([call, await placesOf(user, WORD)]).toEqual([call, []]);
    }
    expect(call).toBeGreaterThan(2);
  });
});

it.each(Object.entries(WAYS).slice(1))('forgetting %s is atomic if the background is killed', async (_, forget) => {
  const [before, after] = [await userWithWord(), await userWithWord()];
  const dump = await before.dump();
  expect([await killedAt(before, 0, () => forget(before)), await before.dump()]).toEqual([true, dump]);
  expect([await killedAt(after, 1, () => forget(after)), await placesOf(after, WORD)]).toEqual([true, []]);
});

describe('the traces of a forgotten memory', () => {
  async function withTraces() {
    const user = await userWithWord();
    await user.chat('c', ['Hello', { text: 'Any news?', reply: 'On zórblax, no.' }], { title: 'News' });
    await user.add(`Dr Ames treats ${WORD}`, { id: 'ames' });
    await user.does.forgetMemories({ ids: [await user.idOf('illness')] });
    return user;
  }

  it('are found in the reply, the title, other chats and other memories, even if the index is lost', async () => {
    const user = await withTraces();
    const find = () => user.does.findTraces({ words: ['illness', WORD] });
    const { found, traces } = await find();
    expect(found).toEqual([WORD]);
    expect(traces.map(({ id, count, text, marks: [{ start, end }] }) => [id, count, text.slice(start, end)])).toEqual([
      ['memory/ames', 1, WORD],
      ['test:a', 4, WORD],
      ['test:c', 1, 'zórblax'],
    ]);
    const [[key]] = await user.store.list('turnWords');
    await user.engine.context.change(({ writes }) => writes.put('turnWords', key, {}));
    user.restart();
    expect((await find()).traces).toEqual(traces);
  });

  it('stay where the user chooses to keep them, also after a restore', async () => {
    const user = await withTraces();
    const other = await createUser();
    await other.add('my bike is red');
    await forgetWord(user, WORD, ['memory/ames', 'test:c']);
    await restore(other, await backUp(user));
    for (const { does } of [user, other])
      expect((await does.findTraces({ words: [WORD] })).traces.map(({ id }) => id)).toEqual(['memory/ames', 'test:c']);
  });

  it('are erased even if there are too many to list', async () => {
    const user = await createUser();
    const chats = Array.from({ length: 105 }, (_, i) => ({ chatId: `c${i}`, messages: [messages[1]] }));
    await importChats(user, chats);
    const { traces, hasMore } = await user.does.findTraces({ words: [WORD] });
    expect([traces.length, hasMore]).toEqual([100, true]);
    await forgetWord(user);
    expect(await placesOf(user, WORD)).toEqual([]);
  }, 60_000);

  it('are found inside Chinese text, and stay out of a differently worded reply', async () => {
    const user = await createUser();
    await user.chat('a', [{ text: '我下周去成都出差', reply: '成都很好。' }], { title: '成都行程' });
    user.wait(1);
    await forgetWord(user, '成都');
    await user.chat('a', [{ text: '我下周去成都出差', reply: '去成都要带伞。' }], { title: '去成都', at: START });
    expect(await placesOf(user, '成都')).toEqual([]);
    expect(await user.dump()).toContain('我下周去██出差');
  });
});

it('forgetting a chat does not remove a common message from other chats', async () => {
  const user = await createUser();
  await user.chat('a', ['Hello', 'go on']);
  user.wait(1);
  await user.does.removeChat({ chat: 'test:a', reach: 'memories' });
  await user.chat('b', ['Plan a walk', 'go on'], { at: START - 9e6 });
  expect(await user.dump()).toContain('go on');
});

it('forgetting a chat also removes sent log lines from a message that was edited away', async () => {
  const user = await createUser();
  await user.chat('a', ['my city is Graz']);
  await user.send('what about city', 'b');
  await user.chat('a', [{ id: 'edited', text: 'Hello' }]);
  expect(await placesOf(user, 'Graz')).toEqual(['sent', 'backup']);
  await user.does.removeChat({ chat: 'test:a', reach: 'memories' });
  expect(await placesOf(user, 'Graz')).toEqual([]);
});

it.each([false, true])(
  'a claim with a pronoun gets the previous reply as context, unless a word of it is forgotten meanwhile: %s',
  async (forgets) => {
    const toy = toyModel();
    async function read([passage]) {
      const [[reading], start] = [await toy.read([passage]), passage.context.indexOf(WORD)];
      if (start < 0) return [reading];
      if (forgets) await forgetWord(user);
      const tags = TAGS.map((tag) => Number(tag === 'referent'));
      return [{ ...reading, context: [{ start, end: start + WORD.length, tags, begins: 1 }] }];
    }
    const user = await createUser({ ...toy, read });
    await user.chat('a', [{ text: 'What should I try?', reply: `${WORD} may help.` }, 'my doctor likes it']);
    const [{ text, context }] = await user.rows();
    expect([text, context?.assistant]).toEqual(['My doctor likes it', forgets ? undefined : `${WORD} may help.`]);
  },
);

it('forgetting the last hour restores what it replaced, and keeps out what was said on another device', async () => {
  const user = await createUser();
  await user.chat('a', ['my city is Graz']);
  user.wait(1);
  await user.chat('a', [{ text: 'my city is Graz', at: START }, 'my city is Porto']);
  await user.add('my bike is red');
  expect(await user.does.forgetLastHour({})).toMatchObject({ messages: 2, statements: 2 });
  await user.chat('phone', ['my cat is Tom'], { at: user.now - 60_000 });
  expect(await user.memories()).toEqual(['active: My city is Graz']);
  expect(await user.dump()).not.toMatch(/Porto|Tom|bike/);
});
