import { describe, expect, it, vi } from 'vitest';
import { backUp, restore } from '../../../test/support/backups';
import { clientOf, GRANT, linesIn } from '../../../test/support/client';
import { joinSync, memoryFolder, startSync, sync } from '../../../test/support/sync';
import { toyModel } from '../../../test/support/toy-model';
import { createUser } from '../../../test/support/user';
import { CLIENT_LIMITS } from '../../domain/companion/limits';

vi.mock('@noble/hashes/scrypt.js', () => import('../../../test/support/quick-keys'));

const refused = (code, words = '') => ({ code, message: expect.stringContaining(words) });
const project = (id) => ({ project: { id, name: id } });
const questions = async (user) => (await user.does.overview({})).clientQuestions;

const REQUESTS = {
  recall: { message: 'what about city', patienceMs: 1000 },
  profile: {},
  searchChats: { query: 'city' },
  remember: { text: 'my stack is Django' },
  askToForget: { subject: 'my city' },
};

async function userFromGraz(model?) {
  const user = await createUser(model);
  await user.chat('a', ['my city is Graz']);
  return user;
}

describe.each(Object.entries(REQUESTS))('%s', (type, request) => {
  it.each([
    [
      'has not allowed the client',
      'until the user allows it',
      (user) => user.does.removeClient({ client: 'claude-code' }),
    ],
    [
      'has denied it access',
      'denied Claude Code access',
      (user) => user.does.turnAwayClient({ client: 'claude-code' }),
    ],
    ['has paused', 'paused', (user) => user.does.changeSettings({ pausedUntil: user.now + 1000 })],
    ['has not agreed', 'not been set up', (user) => user.does.changeSettings({ consented: false })],
  ])('is refused when the user %s', async (_, cause, act) => {
    const user = await userFromGraz();
    const client = await clientOf(user).allow({ searchesChats: true });
    await act(user);
    await expect(client.ask(type, request)).rejects.toThrow(cause);
    expect(await user.memories()).toEqual(['active: My city is Graz']);
    expect(await user.store.count('sent')).toBe(0);
  });

  it('is refused while the store is locked', async () => {
    const user = await userFromGraz();
    const client = await clientOf(user).allow({ searchesChats: true });
    await user.does.changePassphrase({ next: 'correct horse battery' });
    await user.does.lock({});
    await expect(client.ask(type, request)).rejects.toMatchObject(refused('locked', 'locked'));
    expect(await client.ask('status')).toEqual({ state: 'locked' });
  });

  it('is refused if the client is blocked while the model runs', async () => {
    const user = await userFromGraz();
    const client = await clientOf(user).allow({ searchesChats: true });
    const toy = toyModel();
    const embed = (texts) => user.does.turnAwayClient({ client: 'claude-code' }).then(() => toy.embed(texts));
    user.restart({ ...toy, embed });
    await expect(client.ask(type, { subject: 'my city', ...request })).rejects.toThrow('denied');
  });
});

it('lists a new client as waiting, with its requests, and answers it once it is allowed', async () => {
  const user = await userFromGraz();
  const client = clientOf(user);
  expect(await client.ask('status')).toEqual({ state: 'ready' });
  expect(await client.row()).toBeUndefined();
  await expect(client.recalled('what about city')).rejects.toMatchObject(refused('not-allowed'));
  expect(await client.row()).toMatchObject({ grant: undefined, askedAt: user.now, asked: { recall: 1 } });
  expect(await user.does.overview({})).toMatchObject({ clientQuestions: 1, spaces: [] });

  await client.allow();
  user.restart();
  expect(await client.recalled('what about city')).toEqual(['My city is Graz']);
  expect(await client.ask('status')).toEqual({ state: 'ready', allowedAt: user.now });
  expect(await questions(user)).toBe(0);
  await expect(clientOf(user, '', 'claude-desktop').recalled('what about city')).rejects.toThrow('Claude Desktop');
});

it('gives access only to the chosen account and spaces', async () => {
  const user = await userFromGraz();
  await user.chat('b', ['my stack is Django'], project('web'));
  await user.chat('c', ['my vendor is Acme'], project('tax'));
  await user.chat('d', ['my boss is Bo'], { account: 'work' });
  const client = clientOf(user);
  const known = async () => linesIn(await client.ask('profile')).toSorted();

  await client.allow({ spaces: [] });
  expect(await known()).toEqual([]);
  await client.allow({ spaces: ['test:web'] });
  expect(await known()).toEqual(['My stack is Django']);
  await client.allow({ spaces: ['', 'test:tax'] });
  expect(await known()).toEqual(['My city is Graz', 'My vendor is Acme']);
  await client.allow({ owner: 'test:work' });
  expect(await known()).toEqual(['My boss is Bo']);
  await expect(client.allow({ owner: 'test:work', spaces: ['test:web'] })).rejects.toMatchObject(
    refused('other-account'),
  );
  await expect(client.allow({ owner: 'test:nobody' })).rejects.toMatchObject(refused('space-not-found'));

  await user.does.eraseScope({ owner: 'test:work' });
  await expect(known()).rejects.toThrow('until the user allows it');
});

it('lets a folder read from and write to its project, and keeps personal memories out of an isolated project', async () => {
  const user = await userFromGraz();
  await user.chat('b', ['my vendor is Acme'], project('web'));
  const [shop, blog] = [await clientOf(user).allow(), clientOf(user, 'C:\\code\\blog')];
  expect(await shop.recalled('what about vendor')).toEqual([]);

  await shop.allow({ learns: true, ties: { [await shop.space()]: 'test:web' } });
  expect(await shop.recalled('what about vendor')).toEqual(['My vendor is Acme']);
  expect(await blog.recalled('what about vendor')).toEqual([]);
  user.wait(1);
  await shop.prompt('my vendor is Zeta');
  expect(await user.recalled('what about vendor', 'c', project('web'))).toEqual(['My vendor is Zeta']);

  await user.does.changeSpace({ space: 'test:web', isolated: true });
  expect(await shop.recalled('what about city')).toEqual([]);
  expect(await blog.recalled('what about city')).toEqual(['My city is Graz']);
  expect(await user.dump()).not.toContain('/home/ann');
});

it('keeps a grant and its folder when the first account is seen', async () => {
  const user = await createUser();
  const client = clientOf(user);
  await user.does.allowClient({ client: 'claude-code', grant: { ...GRANT, owner: '', learns: true } });
  await client.prompt('my vendor is Acme');
  await user.chat('a', ['my city is Graz']);
  expect(linesIn(await client.ask('profile'))).toHaveLength(2);
});

it('a backup contains no grants, and a restore removes none', async () => {
  const [user, other] = [await userFromGraz(), await createUser()];
  await (await clientOf(user).allow()).recalled('what about city');
  await clientOf(other, '', 'claude-desktop').allow();
  await restore(other, await backUp(user));
  expect((await other.does.listClients({})).map(({ name }) => name)).toEqual(['claude-desktop']);
  await expect(clientOf(other).recalled('what about city')).rejects.toThrow('until the user allows it');
});

it('syncs an agent’s note and its approval, but no grant', async () => {
  const [user, other, folder] = [await userFromGraz(), await createUser(), memoryFolder()];
  await (await clientOf(user).allow()).ask('remember', { text: 'My vendor is Acme' });
  await joinSync(other, folder, await startSync(user, folder));
  expect(await other.does.listClients({})).toEqual([]);
  expect(await other.rows({ query: 'Acme' })).toMatchObject([{ proposedBy: 'claude-code' }]);

  await user.does.markMemories({ ids: [await user.idOf('Acme')], mark: 'approve' });
  await sync(user);
  await sync(other);
  expect(await (await clientOf(other).allow()).recalled('what about vendor')).toEqual(['My vendor is Acme']);
  expect(await clientOf(user).ask('status')).toMatchObject({ allowedAt: user.now });
});

it('lists no more clients than the limit', async () => {
  const user = await userFromGraz();
  for (let i = 0; i < CLIENT_LIMITS.clients; i++) await clientOf(user, '', `tool-${i}`).allow();
  await expect(clientOf(user).ask('profile')).rejects.toThrow('at most 20 clients');
  expect(await user.does.listClients({})).toHaveLength(CLIENT_LIMITS.clients);
});

it.each([
  ['listMemories', {}],
  ['allowClient', { grant: GRANT }],
  ['constructor', {}],
  ['recall', { message: 5 }],
  ['recall', { ...REQUESTS.recall, client: 'test:me' }],
  ['remember', { text: 'x'.repeat(2001) }],
  ['learn', { session: 's', promptId: 'p', text: 'x'.repeat(100_001) }],
])('refuses a malformed %s and changes nothing', async (type, request) => {
  const user = await userFromGraz();
  const client = await clientOf(user).allow({ learns: true });
  const before = await user.dump();
  await expect(client.ask(type, request)).rejects.toMatchObject(refused('bad-request'));
  expect(await user.dump()).toBe(before);
});
