import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { toyModel } from '../../../test/support/toy-model';
import { createUser, START } from '../../../test/support/user';
import { DAY } from '../../domain/time';
import { runOf } from '../../search/keywords';
import { COARSE_WORDS } from '../../search/turns/coarse';
import { Writes } from '../../store/store';
import { unpackPostings } from '../../search/packed-postings';
import { termsOf } from '../../text/terms';

const search = async (user, query, filter = {}) =>
  (await user.does.searchChats({ query, offset: 0, limit: 50, ...filter })).rows;
const found = async (user, query, filter) => (await search(user, query, filter)).map(({ id }) => id);
const marked = ({ text, marks }) => marks.map(({ start, end }) => text.slice(start, end));
const isIndexed = async (user, word) =>
  (await user.store.list('turnWords')).some(
    ([, { postings }]) => runOf(unpackPostings(postings), termsOf(word)[0])[1] > 0,
  );
const waiting = async (user) => (await user.does.indexStatus({})).waiting;

describe('searching past chats', () => {
  it.each([
    ['regexes', 'a-0', ['regex']],
    ['parseInvoice', 'a-0-reply', ['parseInvoice']],
    ['hw-4412', 'b-0', ['HW-4412']],
    ['成都', 'b-1', ['成都']],
    ['Billing', 'a-0', []],
  ])('finds %s before anything is read or embedded', async (query, id, marks) => {
    const user = await createUser({ ...toyModel(), embed: () => Promise.reject(new Error('asleep')) });
    const reply = `${'Filler words go here. '.repeat(200)}Call \`parseInvoice(text)\` on it.`;
    await user.capture('a', [{ text: 'Fix the regex', reply }], { title: 'Billing' });
    await user.capture('b', ['Ticket HW-4412 is open', '我下周去成都出差', 'Ticket HW-4421 too', '成绩都很好']);
    const [best] = await search(user, query);
    expect([best.id, marked(best)]).toEqual([id, marks]);
    expect(best.text.length).toBeLessThan(230);
  });

  it('finds a turn by meaning once it has a vector, and nothing for what was never said', async () => {
    const model = toyModel();
    const embed = (texts) => model.embed(texts.map((text) => text.replace('feline', 'about cat')));
    const user = await createUser({ ...model, embed });
    await user.capture('a', ['Tell me about cat food', 'Tell me about trains']);
    expect(await found(user, 'feline')).toEqual([]);
    await user.engine.catchUp();
    expect(await found(user, 'feline')).toEqual(['a-0']);
    expect(await found(user, 'zeppelin')).toEqual([]);
    expect(await found(user, '?!')).toEqual([]);
  });

  it("embeds the user's turns in every chat before the opening of any reply", async () => {
    const model = toyModel();
    const embed = vi.fn(model.embed);
    const user = await createUser({ ...model, embed });
    await user.capture('a', [{ text: 'First', reply: `Great question! Trains run. ${'On rails. '.repeat(99)}` }]);
    await user.chat('b', [{ text: 'Second', reply: '' }]);
    const texts = embed.mock.calls.flatMap(([batch]) => batch);
    expect(texts).toEqual(['First', 'Second', expect.stringMatching(/^Trains run.{50,120}$/)]);
    expect(await waiting(user)).toBe(0);
  });

  it('filters by date, site, account and space, and favours a period that the query names', async () => {
    const user = await createUser();
    await user.capture('old', ['The tulips came up'], { at: START - 20 * DAY });
    await user.capture('work', ['The tulips came up'], { project: { id: 'p' } });
    await user.capture('other', ['The tulips came up'], { site: 'elsewhere' });
    expect(await found(user, 'tulips', { until: START - DAY })).toEqual(['old-0']);
    expect(await found(user, 'tulips', { since: START, site: 'test' })).toEqual(['work-0']);
    expect(await found(user, 'tulips', { space: 'test:p' })).toEqual(['work-0']);
    expect(await found(user, 'tulips', { owner: 'elsewhere:me' })).toEqual(['other-0']);
    expect((await found(user, 'tulips')).at(-1)).toBe('old-0');
    expect((await found(user, 'tulips on 9 February'))[0]).toBe('old-0');
  });

  it('ranks an answer by the words of the question before it', async () => {
    const user = await createUser();
    await user.capture('a', [{ text: 'Which glaze suits stoneware?', reply: 'Try celadon.' }]);
    await user.capture('b', [{ text: 'Name a pale green', reply: 'Try celadon.' }], { at: START + DAY });
    const ids = await found(user, 'celadon stoneware glaze');
    expect(ids.filter((id) => id.endsWith('reply'))).toEqual(['a-0-reply', 'b-0-reply']);
  });
});

describe('the turn index', () => {
  it('is not read for a recall, or for a start with nothing to do', async () => {
    const user = await createUser();
    await user.chat('a', ['my city is Graz']);
    user.restart();
    const get = vi.spyOn(user.store, 'get');
    expect(await user.recalled('what about city')).toHaveLength(1);
    await user.engine.catchUp();
    expect(get.mock.calls.map(([table]) => table).filter((table) => /turnWords|turnVectors/.test(table))).toEqual([]);
  });

  it('loses forgotten words and their vector with the same write, though it was never loaded', async () => {
    const user = await createUser();
    await user.chat('a', ['my city is Graz. Plan a walk']);
    user.restart();
    expect(await isIndexed(user, 'Graz')).toBe(true);
    await user.does.forgetMemories({ ids: [await user.idOf('Graz')] });
    expect([await isIndexed(user, 'Graz'), await waiting(user)]).toEqual([false, 1]);
    expect(await found(user, 'walk')).toEqual(['a-0']);
  });

  it.each([
    ['turnShards', { chats: 7 }],
    ['turnWords', { times: [] }],
    ['turnVectors', new Int32Array(3)],
    ['turnShards', undefined],
    ['turnWords', undefined],
  ])('is made again when %s holds %j', async (table, junk) => {
    const user = await createUser();
    await user.chat('a', ['The tulips came up']);
    const writes = new Writes();
    writes.put(table, '000000', junk);
    await user.store.write(writes);
    user.restart();
    expect(await found(user, 'tulips')).toEqual(['a-0']);
    await user.engine.catchUp();
    expect(await user.store.get('turnVectors', '000000')).toHaveLength(2 * COARSE_WORDS);
  });

  it('is rebuilt automatically when it is missing, and re-embedded for another model', async () => {
    const user = await createUser();
    await user.chat('a', ['The tulips came up']);
    const vectors = await user.store.get('turnVectors', '000000');
    const writes = new Writes();
    for (const table of ['turnShards', 'turnWords', 'turnVectors']) writes.delete(table, '000000');
    await user.store.write(writes);
    user.restart();
    await user.engine.catchUp();
    expect(await user.store.get('turnVectors', '000000')).toEqual(vectors);
    user.restart(toyModel('2'));
    await user.engine.catchUp();
    expect(await user.store.get('turnVectors', '000000')).not.toEqual(vectors);
    expect(await waiting(user)).toBe(0);
  });

  it('agrees with the stored turns after any captures, edits, removals and restarts', { timeout: 60_000 }, async () => {
    const words = ['amber', 'birch', 'cedar', 'delta'];
    const step = fc.record({
      chat: fc.constantFrom('a', 'b', 'c'),
      said: fc.array(fc.subarray(words, { minLength: 1 }), { maxLength: 3 }),
      isLong: fc.boolean(),
      restarts: fc.boolean(),
    });
    const property = fc.asyncProperty(fc.array(step, { maxLength: 6 }), async (steps) => {
      const user = await createUser();
      const truth = new Map();
      for (const { chat, said, isLong, restarts } of steps) {
        const messages = said.map((some, i) => ({ id: `${chat}${i}${some.join('')}`, text: some.join(' ') }));
        // Two long chats overfill a shard.
        if (said.length > 0) await user.capture(chat, [...messages, ...Array(isLong ? 260 : 0).fill('so')]);
        else if (truth.get(chat)?.length) await user.does.removeChat({ chat: `test:${chat}`, reach: 'words' });
        truth.set(chat, messages);
        if (restarts) user.restart();
      }
      for (const word of words) {
        const expected = [...truth.values()].flat().flatMap(({ id, text }) => (text.includes(word) ? id : []));
        expect(await isIndexed(user, word)).toBe(expected.length > 0);
        expect((await found(user, word)).toSorted()).toEqual(expected.toSorted());
      }
    });
    await fc.assert(property, { seed: 7, numRuns: 12 });
  });
});

describe('removing a chat', () => {
  async function removed(reach) {
    const user = await createUser();
    await user.chat('other', ['my pet is Rex']);
    const again = () => user.chat('a', ['my city is Graz', 'my pet is Rex', 'Plan a walk'], { title: 'Outing' });
    await again();
    await user.does.removeChat({ chat: 'test:a', reach });
    expect(await user.dump()).not.toMatch(/walk|Outing/);
    expect(await isIndexed(user, 'walk')).toBe(false);
    const memories = await user.memories();
    await again();
    const { total } = await user.does.listChats({ offset: 0, limit: 9 });
    return { memories, later: await user.memories(), chats: total, walks: await found(user, 'walk') };
  }
  const [city, pet] = ['active: My city is Graz', 'active: My pet is Rex'];

  it.each([
    ['words', { memories: [city, pet], later: [city, pet], chats: 2, walks: ['a-2'] }],
    ['memories', { memories: [pet], later: [pet], chats: 1, walks: [] }],
    ['for-good', { memories: [pet], later: [pet], chats: 1, walks: [] }],
  ])('reaching to %s', async (reach, expected) => {
    expect(await removed(reach)).toEqual(expected);
  });

  it('refuses one that is not stored', async () => {
    const { does } = await createUser();
    await expect(does.removeChat({ chat: 'test:x', reach: 'words' })).rejects.toMatchObject({ code: 'chat-not-found' });
  });
});
