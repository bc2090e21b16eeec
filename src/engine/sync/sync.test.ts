import { sumBy } from 'es-toolkit';
import { expect, test, vi } from 'vitest';
import { joinSync, memoryFolder, startSync, sync } from '../../../test/support/sync';
import { forgetForGood, settle, textIn, troubleOf, twoBrowsers } from '../../../test/support/synced-users';
import { createUser } from '../../../test/support/user';
import { SyncError } from '../../domain/sync';
import { HOUR } from '../../domain/time';

vi.mock('@noble/hashes/scrypt.js', () => import('../../../test/support/quick-keys'));

const ALL = ['active: My city is Graz', 'active: My drink is 茶', 'active: My secret is Zebra'];
const statusOf = (user) => user.does.syncStatus({});

test('memories sync both ways, and the folder reveals nothing about them', async () => {
  const { a, b, folder, code } = await twoBrowsers();
  expect(await b.memories()).toEqual(ALL);
  b.wait(1);
  await b.chat('work', ['my stack is Rust']);
  await b.does.markMemories({ ids: [await b.idOf('Graz')], mark: 'pin' });
  await settle(b, a);
  expect(await a.memories()).toEqual(await b.memories());
  expect(await a.recalled('hello')).toEqual(['My city is Graz']);
  for (const [name, bytes] of folder.files) {
    expect(name).toMatch(/^[0-9a-f]{48}\.ksync$/);
    expect(Buffer.from(bytes).toString()).not.toMatch(/Graz|subject|device/);
  }
  expect(await textIn(folder, code)).toContain('Graz');
  expect(await textIn(folder, code)).not.toContain(code);
});

test('after a reinstall the folder and the code bring everything back', async () => {
  const { a, reinstalled } = await twoBrowsers();
  expect(await a.send('what about drink', 'other')).toContain('茶');
  await a.does.changeSettings({ neverWords: ['Oslo'] });
  await settle(a);
  const again = await reinstalled();
  expect(await again.memories()).toEqual(ALL);
  expect(await again.dump()).toContain('Settling in');
  expect(await again.store.count('sent')).toBe(1);
  expect((await again.does.overview({})).settings.neverWords).toEqual(['Oslo']);
});

test('chats and the sent log sync only while switched on, and switching them off erases them only from the folder', async () => {
  const { a, b, folder, code } = await twoBrowsers({ chats: false, sent: false });
  await a.chat('trip', [{ text: 'my car is Skoda', reply: 'A long answer.' }]);
  expect(await a.send('what about drink', 'other')).toContain('茶');
  await settle(a, b);
  const TRACES = /A long answer|Settling in|<memory>/g;
  expect(await b.memories()).toContain('active: My car is Skoda');
  expect((await textIn(folder, code)).match(TRACES)).toBeNull();

  await b.does.chooseTravels({ chats: true, sent: true });
  await settle(b, a);
  expect(new Set((await b.dump()).match(TRACES)).size).toBe(3);

  await a.does.chooseTravels({ chats: false, sent: false });
  await settle(a, b);
  expect((await textIn(folder, code)).match(TRACES)).toBeNull();
  for (const user of [a, b]) expect(new Set((await user.dump()).match(TRACES)).size).toBe(3);
});

test('an idle sync reads and writes nothing, in the folder or the store, also after a restart', async () => {
  const { a, b, folder } = await twoBrowsers();
  await sync(a);
  const spies = [...['read', 'write', 'delete'].map((name) => vi.spyOn(folder, name)), vi.spyOn(a.store, 'write')];
  for (const user of [a, b, a]) {
    user.wait(1);
    user.restart();
    await user.engine.sync();
  }
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});

test('a message in a long chat writes little data, and the number of files stays small', async () => {
  const { a, b, folder } = await twoBrowsers();
  const messages = Array.from({ length: 150 }, (_, i) => ({
    text: `go on ${i}`,
    reply: crypto.randomUUID().repeat(9),
  }));
  const at = a.now;
  await a.chat('long', messages, { at });
  await settle(a, b);
  const [count, size] = [folder.files.size, sumBy([...folder.files.values()], (bytes) => bytes.length)];
  const write = vi.spyOn(folder, 'write');
  for (let i = 0; i < 20; i++) {
    a.now += 400_000;
    messages.push({ text: `and then ${i}`, reply: 'Done.' });
    await a.chat('long', messages, { at });
    await sync(a);
  }
  expect(sumBy(write.mock.calls, ([, bytes]) => bytes.length) / 20).toBeLessThan(Math.min(4000, size / 5));
  expect(folder.files.size).toBeLessThan(count + 12);
  await sync(b);
  expect(await b.dump()).toContain('and then 19');
});

test('sending and learning continue while the folder does not respond', async () => {
  const { a, folder } = await twoBrowsers();
  await a.add('My pet is Rex');
  const write = vi.spyOn(folder, 'write').mockImplementation(() => new Promise(() => {}));
  void a.engine.sync();
  await vi.waitUntil(() => write.mock.calls.length > 0, 30_000);
  expect(await a.send('what about pet', 'new')).toContain('Rex');
  await a.chat('new', ['my car is Skoda']);
  expect(await a.memories()).toContain('active: My car is Skoda');
});

test('a forgetting waits until its Undo expires, then syncs and removes the words from the folder', async () => {
  const { a, b, folder, code } = await twoBrowsers();
  expect(await a.send('what about secret', 'other')).toContain('Zebra');
  await settle(a, b);
  const { token } = await a.does.forgetMemories({ ids: [await a.idOf('Zebra')] });
  await settle(a, b);
  await a.does.undo({ token });
  await settle(a, b);
  for (const user of [a, b]) expect(await user.memories()).toEqual(ALL);

  await forgetForGood(a, 'Zebra');
  await sync(a);
  expect(await textIn(folder, code)).not.toContain('Zebra');
  await settle(b, a);
  expect(await b.dump()).not.toContain('Zebra');
  expect(await b.memories()).toEqual(ALL.slice(0, 2));
});

test('forgotten words do not come back from a browser that was offline, or from files that reappear', async () => {
  const { a, b, folder, code, reinstalled } = await twoBrowsers();
  b.folder = memoryFolder(new Map(folder.files));
  b.now += 5000;
  await b.chat('home', ['my city is Graz', 'my secret is Zebra', 'my pet is Rex'], { at: a.now, title: 'Settling in' });
  await sync(b);
  await forgetForGood(a, 'Zebra');
  await sync(a);

  for (const [name, bytes] of b.folder.files) folder.files.set(name, bytes);
  await sync(a);
  expect(await textIn(folder, code)).not.toContain('Zebra');
  b.folder = folder;
  await settle(b, a);
  for (const user of [a, b, await reinstalled()]) {
    expect(await user.dump()).not.toContain('Zebra');
    expect(await user.memories()).toContain('active: My pet is Rex');
  }
});

test('what one browser does not keep stays in the folder, until it is forgotten', async () => {
  const { a, folder, code, reinstalled } = await twoBrowsers();
  a.wait(100);
  await a.chat('later', ['my pet is Rex']);
  await a.does.changeSettings({ keepTurnsDays: 30 });
  await a.engine.applyRetention();
  for (let i = 0; i < 10; i++) {
    a.now += 1000;
    await a.does.markMemories({ ids: [await a.idOf('Graz')], mark: i % 2 ? 'unpin' : 'pin' });
    await sync(a);
  }
  expect(await a.dump()).not.toContain('Settling in');
  expect(await (await reinstalled()).dump()).toContain('Settling in');

  await forgetForGood(a, 'Zebra');
  await settle(a);
  expect(await textIn(folder, code)).not.toContain('Zebra');
  expect(await (await reinstalled()).dump()).toContain('Settling in');
});

test('lists the browsers, and when each last wrote', async () => {
  const { a, b } = await twoBrowsers();
  for (const user of [a, b]) user.now += 3 * HOUR;
  await b.add('My pet is Rex');
  const { id } = (await statusOf(b)).devices.find(({ isThis }) => isThis);
  await b.does.changeDevice({ id, name: 'laptop' });
  await settle(b, a);
  expect((await statusOf(a)).devices.find(({ isThis }) => !isThis)).toMatchObject({ name: 'laptop', heardAt: b.now });
  await a.does.changeDevice({ id, isRemoved: true });
  expect((await statusOf(a)).devices.map(({ name }) => name)).toEqual(['first']);
});

test('a locked store does not touch the folder, and catches up when it is unlocked', async () => {
  const { a, b, folder } = await twoBrowsers();
  await b.does.changePassphrase({ next: 'a long passphrase' });
  await b.add('My car is Skoda');
  await b.does.lock({});
  await a.add('My pet is Rex');
  await sync(a);
  const list = vi.spyOn(folder, 'list');
  await b.engine.sync();
  expect([await b.engine.isSyncing(), list.mock.calls.length]).toEqual([false, 0]);
  await b.does.unlock({ passphrase: 'a long passphrase' });
  await settle(b, a);
  for (const user of [a, b]) expect([(await user.memories()).length, await troubleOf(user)]).toEqual([5, undefined]);
});

test('a new code deletes the old files only after the new ones are written, and stops the other browser', async () => {
  const { a, b, folder, code, reinstalled } = await twoBrowsers();
  await a.does.renewSyncCode({});
  const write = vi.spyOn(folder, 'write').mockRejectedValue(new SyncError('folder-full'));
  await sync(a);
  expect(await (await reinstalled()).memories()).toEqual(ALL);
  write.mockRestore();
  a.restart();
  await b.add('My pet is Rex');
  await settle(a, b);
  expect(await textIn(folder, code)).toBe('[null]');
  expect(await troubleOf(b)).toBe('ended');
  expect(await b.does.joinSync({ path: '/sync', name: 'second', code })).toEqual({ problem: 'ended' });

  await joinSync(b, folder, (await statusOf(a)).code);
  await settle(b, a);
  for (const user of [a, b]) expect([(await user.memories()).length, await troubleOf(user)]).toEqual([4, undefined]);
});

test('erasing everything disconnects, also in the middle of a round, and erases nothing elsewhere', async () => {
  const { a, b, folder, reinstalled } = await twoBrowsers();
  await b.add('My pet is Rex');
  await sync(b);
  const { read } = folder;
  vi.spyOn(folder, 'read').mockImplementationOnce(async (name) => {
    await a.does.eraseEverything({});
    return read(name);
  });
  await settle(a, b);
  expect([await statusOf(a), await a.engine.isSyncing(), await a.memories()]).toEqual([null, false, []]);
  for (const user of [b, await reinstalled()]) expect(await user.memories()).toHaveLength(4);
});

test("an erased folder is not filled again, and another sync group's files in it are kept", async () => {
  const { a, b, folder, code } = await twoBrowsers();
  const partner = await createUser();
  await partner.add('My pet is Rex');
  const theirs = await startSync(partner, folder);
  expect(await a.does.stopSync({ erasesFolder: true })).toEqual({});
  await settle(a, b);
  expect(await textIn(folder, code)).toBe('[null]');
  expect(await textIn(folder, theirs)).toContain('Rex');
  expect([await troubleOf(b), await b.memories(), await a.memories()]).toEqual(['ended', ALL, ALL]);
});

test('a new code is refused while the folder has a file that this browser has not read', async () => {
  const { a, b, folder, code } = await twoBrowsers();
  const known = new Set(folder.files.keys());
  await b.add('My pet is Rex');
  await sync(b);
  const { read } = folder;
  const away = vi.spyOn(folder, 'read').mockImplementation(async (name) => (known.has(name) ? read(name) : undefined));
  expect(await a.does.renewSyncCode({})).toEqual({ problem: 'still-arriving' });
  expect((await statusOf(a)).code).toBe(code);

  away.mockRestore();
  await a.does.forgetMemories({ ids: [await a.idOf('Zebra')] });
  expect(await a.does.renewSyncCode({})).toEqual({});
  expect(await a.memories()).toContain('active: My pet is Rex');
});

test('what was forgotten just before sync is stopped is still removed from the folder', async () => {
  const { a, b, folder, code } = await twoBrowsers();
  await a.does.forgetMemories({ ids: [await a.idOf('Zebra')] });
  expect(await a.does.stopSync({ erasesFolder: false })).toEqual({});
  expect(await textIn(folder, code)).not.toContain('Zebra');
  await sync(b);
  expect([await statusOf(a), await b.memories()]).toEqual([null, ALL.slice(0, 2)]);
});
