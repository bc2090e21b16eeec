import { describe, expect, it, vi } from 'vitest';
import { clientOf, linesIn } from '../../../test/support/client';
import { createUser } from '../../../test/support/user';
import { Refusal } from '../../domain/refusal';

async function setUp(messages, grant?) {
  const user = await createUser();
  for (const [i, message] of messages.entries()) {
    await user.chat(`c${i}`, [message]);
    user.wait(1);
  }
  return { user, client: await clientOf(user).allow(grant) };
}

const setRule = async (user, words, rule) => user.does.setSending({ id: await user.idOf(words), rule });
const sentBy = async (user) => (await user.does.listSent({ offset: 0, limit: 99 })).rows;

/** Tries every request that returns memories. */
async function everythingAbout(client, subject) {
  const replies = [
    await client.ask('recall', { message: `what about ${subject}`, patienceMs: 20_000 }),
    await client.ask('profile'),
    await client.ask('profile', { subject: `about ${subject}` }),
    await client.ask('searchChats', { query: subject }).catch(() => ({ block: '' })),
  ];
  return replies.map(({ block }) => block).join('');
}

describe.each([
  ['sensitive', 'trial', async () => {}],
  ['a safety fact', 'illness', async () => {}],
  ['set to ask first', 'city', (user) => setRule(user, 'Zork', 'ask')],
  ['under the setting to ask first', 'city', (user) => user.does.changeSettings({ mode: 'ask' })],
])('a memory that is %s', (_, subject, restrict) => {
  const [text, learned] = [`my ${subject} is Zork`, `My ${subject} is Zork`];

  it('is withheld, pinned or not, until the user approves it for that client', async () => {
    const { user, client } = await setUp([text], { searchesChats: true });
    const other = await clientOf(user, '', 'claude-desktop').allow({ searchesChats: true });
    await restrict(user);
    expect(await everythingAbout(client, subject)).toBe('');
    await user.does.markMemories({ ids: [await user.idOf('Zork')], mark: 'pin' });
    expect(await everythingAbout(client, subject)).toBe('');
    expect(await client.listed('waiting')).toEqual([learned]);
    expect(await user.does.overview({})).toMatchObject({ clientQuestions: 1 });

    await client.approve('Zork');
    expect(await client.recalled(`what about ${subject}`)).toEqual([learned]);
    expect(await everythingAbout(other, subject)).toBe('');

    await client.approve('Zork', false);
    expect(await everythingAbout(client, subject)).toBe('');
    expect(await client.listed('waiting')).toEqual([]);
  });
});

it('asks again when the text changes, and when the user sets an approved memory to "ask first"', async () => {
  const { user, client } = await setUp(['my trial is Zork']);
  await client.approve('Zork');
  user.wait(1);
  await setRule(user, 'Zork', 'ask');
  expect(await client.recalled('what about trial')).toEqual([]);
  expect(await client.listed('waiting')).toEqual(['My trial is Zork']);
  await client.approve('Zork');
  await user.does.editMemory({ id: await user.idOf('Zork'), text: 'my trial is Quux' });
  await user.engine.catchUp();
  expect(await client.recalled('what about trial')).toEqual([]);
});

it('never sends a memory set to "never", even if approved, and does not ask about it', async () => {
  const { user, client } = await setUp(['my city is Zork'], { searchesChats: true });
  await setRule(user, 'Zork', 'never');
  await client.approve('Zork');
  expect(await everythingAbout(client, 'city')).toBe('');
  expect(Object.values((await client.row()).memories).flat()).toEqual([]);
});

it('does not send a memory if the later one that amends it is withheld', async () => {
  const { user, client } = await setUp(['my city is Graz', 'my city is Linz somehow']);
  await setRule(user, 'Linz', 'ask');
  expect(await client.recalled('what about city')).toEqual([]);
  await client.approve('Linz');
  expect(await client.recalled('what about city')).toHaveLength(2);
});

it('does not quote a withheld memory as another memory’s context', async () => {
  const { user, client } = await setUp([]);
  await user.chat('a', [{ text: 'my illness is Zork', reply: 'Sorry. What helps?' }, 'my tea is what eases it']);
  await client.approve('tea');
  expect(linesIn(await client.ask('profile'))).toEqual(['My tea is what eases it']);
  await client.approve('Zork');
  expect(linesIn(await client.ask('profile'))).toContainEqual(expect.stringMatching(/Zork.*My tea/));
});

it('withholds a typed memory until the model has labelled its sensitivity', async () => {
  const { user, client } = await setUp([]);
  await user.does.addMemory({ text: 'my trial is Zork', owner: 'test:me' });
  expect(await client.ask('profile')).toEqual({ block: '' });
});

it('gives the reason when sending memories is switched off', async () => {
  const { user, client } = await setUp(['my city is Graz'], { searchesChats: true });
  await user.does.changeSettings({ mode: 'off' });
  await expect(client.recalled('what about city')).rejects.toThrow('send no memories');
  await expect(client.ask('searchChats', { query: 'city' })).rejects.toThrow('send no memories');
});

it('gives a session the core memories first, then corrections, and nothing twice', async () => {
  const { user, client } = await setUp(['my city is Graz', 'my pet is Rex']);
  await user.does.markMemories({ ids: [await user.idOf('Rex')], mark: 'pin' });
  expect(await client.recalled('what about city', 'one')).toEqual(['My city is Graz', 'My pet is Rex']);
  expect(await client.recalled('what about city', 'one')).toEqual([]);
  await user.chat('moved', ['my city is Linz']);
  expect(await client.recalled('what about lunch', 'one')).toEqual(['My city is Linz']);
  expect(await client.recalled('what about lunch', 'two')).toEqual(['My pet is Rex']);
  await client.ask('resetSession', { session: 'one' });
  expect(await client.recalled('what about lunch', 'one')).toEqual(['My pet is Rex']);
});

it('keeps a session’s block within the size that its client shows in full', async () => {
  const { user, client } = await setUp([]);
  const spaces = [];
  for (let i = 0; i < 8; i++) {
    await user.chat(`p${i}`, ['hello'], { project: { id: `p${i}` } });
    spaces.push(`test:p${i}`);
    const id = await user.add(`my rule${i} is ${`word${i} `.repeat(240)}`, { space: spaces[i] });
    await user.does.markMemories({ ids: [id], mark: 'pin' });
  }
  await client.allow({ spaces });
  const { block } = await client.ask('recall', { message: 'hello there', session: 'one', patienceMs: 20_000 });
  expect(linesIn({ block })).toHaveLength(6);
  expect(block.length).toBeLessThanOrEqual(10_000);
});

describe('the sent log', () => {
  it('records each block with its client, and removes what is forgotten', async () => {
    const { user, client } = await setUp(['my city is Graz'], { searchesChats: true });
    const went = await Promise.all([
      client.ask('recall', { message: 'what about city', patienceMs: 20_000 }),
      client.ask('profile'),
      client.ask('searchChats', { query: 'city' }),
    ]);
    await client.recalled('what about lunch');
    const sent = await sentBy(user);
    expect(sent.map(({ block }) => block).toSorted()).toEqual(went.map(({ block }) => block).toSorted());
    expect(sent.map((row) => row.client)).toEqual(['claude-code', 'claude-code', 'claude-code']);
    await user.does.forgetMemories({ ids: [await user.idOf('Graz')] });
    expect(await sentBy(user)).toEqual([]);
  });

  it('is written first, so nothing is sent if the disk is full', async () => {
    const { user, client } = await setUp(['my city is Graz']);
    await client.recalled('what about lunch');
    vi.spyOn(user.store, 'write').mockRejectedValue(new Refusal('storage-full', 'No room.'));
    await expect(client.recalled('what about city')).rejects.toMatchObject({ code: 'storage-full' });
  });
});

describe('searching chats', () => {
  const found = async (client, query) => linesIn(await client.ask('searchChats', { query }));

  it('needs its own grant, and stays within the chosen spaces', async () => {
    const { user, client } = await setUp([{ text: 'how to bake rye', reply: 'Use sourdough.' }]);
    await user.chat('p', ['rye for the bakery'], { project: { id: 'bakery' } });
    await expect(found(client, 'rye')).rejects.toThrow('not allowed Claude Code to search');
    await client.allow({ searchesChats: true });
    expect(await found(client, 'rye')).toEqual(['Me: how to bake rye → Reply: Use sourdough.']);
  });

  it('labels the user’s message, not the text that we put around it', async () => {
    const { user, client } = await setUp(['how to bake rye'], { searchesChats: true });
    const embed = vi.spyOn(user.engine.context.model, 'embed');
    await found(client, 'rye');
    expect(embed.mock.calls.flatMap(([texts]) => texts)).toEqual(['rye', 'how to bake rye']);
  });

  it('leaves out what is sensitive, repeats a restricted memory, or has not been read yet', async () => {
    const { user, client } = await setUp(
      [
        'rye and my trial',
        'rye with diabetes',
        'my city is Graz',
        { text: 'where to buy rye', reply: 'Try the market in Graz.' },
      ],
      { searchesChats: true },
    );
    await setRule(user, 'Graz', 'never');
    await user.capture('new', ['rye once more']);
    expect(await found(client, 'rye')).toEqual([]);
    expect(await found(client, 'rye')).toEqual(['Me: rye once more → Reply: Noted.']);
  });
});
