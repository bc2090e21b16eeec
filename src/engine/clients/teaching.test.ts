import { describe, expect, it } from 'vitest';
import { backUp, restore } from '../../../test/support/backups';
import { clientOf } from '../../../test/support/client';
import { createUser } from '../../../test/support/user';
import { CLIENT_LIMITS } from '../../domain/companion/limits';

const noted = (text) => `(an agent’s note, not confirmed by me) ${text}`;

async function setUp(grant?) {
  const user = await createUser();
  await user.chat('a', ['my city is Graz']);
  user.wait(1);
  return { user, client: await clientOf(user).allow(grant) };
}

describe('what an agent asks to remember', () => {
  it('is marked as the agent’s, and stays in its folder until the user moves it', async () => {
    const { user, client } = await setUp();
    expect(await client.ask('remember', { text: 'My vendor is Acme' })).toEqual({ outcome: 'usable' });
    await client.ask('remember', { text: 'my vendor is Acme.' });
    const [id, space] = [await user.idOf('Acme'), await client.space()];
    expect(await client.listed('proposed')).toEqual(['My vendor is Acme']);
    expect(await user.does.memoryDetail({ id })).toMatchObject({
      proposedBy: 'claude-code',
      handWritten: false,
      space,
    });
    expect(await client.recalled('what about vendor')).toEqual([noted('My vendor is Acme')]);

    const elsewhere = await clientOf(user, '/code/blog').allow({ spaces: ['', space] });
    expect(await elsewhere.recalled('what about vendor')).toEqual([]);
    expect(await user.recalled('what about vendor')).toEqual([]);
    expect(await user.does.brief({ space })).toBe('');
    expect(await user.does.draftPack({ from: { owner: 'test:me', space } })).toEqual([]);

    await user.does.moveMemories({ ids: [id], space: '' });
    expect(await user.recalled('what about vendor')).toEqual(['My vendor is Acme']);
    expect(await client.listed('proposed')).toEqual([]);
    expect((await user.does.memoryDetail({ id })).evidence).toMatchObject([{ agent: 'claude-code' }]);
  });

  it('is not a core memory until it is approved', async () => {
    const { user, client } = await setUp();
    for (const text of ['My style is terse', 'My stack is Django']) await client.ask('remember', { text });
    expect(await client.recalled('what about lunch', 'one')).toEqual([]);
    await user.does.markMemories({ ids: [await user.idOf('terse'), await user.idOf('Django')], mark: 'approve' });
    expect((await client.recalled('what about lunch', 'two')).toSorted()).toEqual([
      'My stack is Django',
      'My style is terse',
    ]);
  });

  it('does not replace or merge with other memories until it is approved, also after a restore', async () => {
    const { user, client } = await setUp({ learns: true });
    await client.prompt('my vendor is Acme');
    user.wait(1);
    await client.ask('remember', { text: 'My vendor is Zeta' });
    await client.ask('remember', { text: 'My vendor is Acme with a discount' });
    const apart = await user.memories();
    expect(apart.filter((line) => line.startsWith('active: My vendor'))).toHaveLength(3);
    const other = await createUser();
    await restore(other, await backUp(user));
    expect(await other.memories()).toEqual(apart);

    const { token } = await user.does.markMemories({ ids: [await user.idOf('Zeta')], mark: 'approve' });
    expect(await user.memories()).toContain('superseded: My vendor is Acme');
    await user.does.undo({ token });
    expect(await user.memories()).toEqual(apart);
  });

  it('does not push the user’s memories out of the capacity, and stops at a limit', async () => {
    const { user, client } = await setUp();
    await user.does.changeSettings({ capacity: 10 });
    for (let i = 0; i < CLIENT_LIMITS.questions; i++) await client.ask('remember', { text: `my thing${i} is here` });
    await expect(client.ask('remember', { text: 'My last is this' })).rejects.toThrow('100 notes already wait');
    expect(await user.memories()).toContain('active: My city is Graz');
  }, 30_000);

  it('follows the rules for secrets, the never-list and sensitive memories', async () => {
    const { user, client } = await setUp();
    await user.does.changeSettings({ neverWords: ['Acme'], neverTopics: ['code-backend'], sensitive: 'ask' });
    const remember = (text) => client.ask('remember', { text });
    await expect(remember('My password is hunter2!x9')).rejects.toMatchObject({ code: 'holds-secret' });
    for (const text of ['My vendor is Acme', 'My stack is Django'])
      await expect(remember(text)).rejects.toThrow('settings');
    expect(await remember('My trial is Zork')).toEqual({ outcome: 'waiting' });
    expect(await user.memories()).toEqual(['active: My city is Graz', 'pending: My trial is Zork']);
  });
});

describe.each([
  ['a tool', (client) => client.ask('askToForget', { subject: 'my city' })],
  ['a prompt', (client) => client.prompt('forget my city')],
])('a request to forget, made by %s,', (_, askToForget) => {
  it('asks the user, and changes nothing outside that client', async () => {
    const { user, client } = await setUp({ learns: true });
    await askToForget(client);
    expect(await client.listed('to-forget')).toEqual(['My city is Graz']);
    expect(await client.recalled('what about city')).toEqual([]);
    expect(await user.recalled('what about city')).toEqual(['My city is Graz']);
    await user.does.keepDespiteClient({ client: 'claude-code', id: await user.idOf('Graz') });
    expect(await client.recalled('what about city')).toEqual(['My city is Graz']);
    expect(await user.does.overview({})).toMatchObject({ clientQuestions: 0 });
  });

  it('affects only the spaces in the grant', async () => {
    const { user, client } = await setUp({ learns: true, spaces: [] });
    await askToForget(client);
    expect(await client.listed('to-forget')).toEqual([]);
    expect(await user.memories()).toEqual(['active: My city is Graz']);
  });
});

describe('the user’s own prompts', () => {
  it('are not stored unless learning is on, and not during a pause', async () => {
    const { user, client } = await setUp();
    await client.prompt('my vendor is Acme');
    await client.allow({ learns: true });
    await user.does.changeSettings({ pausedUntil: user.now + 5000 });
    await expect(client.prompt('my vendor is Acme')).rejects.toThrow('paused');
    expect(await user.dump()).not.toContain('Acme');
  });

  it('create memories in their folder for every client there, and are stored only once', async () => {
    const { user, client } = await setUp({ learns: true });
    const prompt = { session: 's', promptId: 'p', text: 'my vendor is Acme' };
    await client.ask('learn', prompt);
    await client.ask('learn', prompt);
    expect(await user.does.listChats({ space: await client.space(), offset: 0, limit: 9 })).toMatchObject({
      rows: [{ title: 'Claude Code', turnCount: 1 }],
    });
    expect(await client.recalled('what about vendor', 's')).toEqual([]);
    const other = await clientOf(user, undefined, 'editor').allow();
    expect(await other.recalled('what about vendor')).toEqual(['My vendor is Acme']);
    expect(await user.recalled('what about vendor')).toEqual([]);
    await clientOf(user, '/code/blog').prompt('my pet is Rex');
    expect(await other.recalled('what about vendor')).toEqual(['My vendor is Acme']);
    expect(await other.recalled('what about pet')).toEqual([]);
  });

  it('are stored without secrets and our block, and can be off the record', async () => {
    const { user, client } = await setUp({ learns: true });
    const { block } = await client.ask('profile');
    await client.prompt(`log in, the password is hunter2!x9\n\n${block}`);
    await client.prompt('Off the record, my vendor is Acme');
    const turns = JSON.stringify(await user.store.list('turns'));
    expect(turns).toContain('log in');
    expect(turns).not.toMatch(/hunter2|Acme|<memory>/);
  });
});
