// A missing file never deletes data. Whatever happens to the folder, nothing is lost, and problems are reported.
import { IDBFactory } from 'fake-indexeddb';
import { expect, test, vi } from 'vitest';
import { killedAt } from '../../../test/support/kills';
import { readRaw, writeRaw } from '../../../test/support/raw-store';
import { joinSync, memoryFolder, startSync, sync } from '../../../test/support/sync';
import { forgetForGood, settle, textIn, troubleOf, twoBrowsers } from '../../../test/support/synced-users';
import { createUser } from '../../../test/support/user';
import { createMemoryStore } from '../../../tools/memory-store';
import { Refusal } from '../../domain/refusal';
import { SyncError } from '../../domain/sync';
import { HOUR } from '../../domain/time';
import { createCode, keysOf } from '../../transfer/sync/code';
import { createName } from '../../transfer/sync/names';

const ALL = ['active: My city is Graz', 'active: My drink is 茶', 'active: My secret is Zebra'];
const WITH_REX = [...ALL, 'active: My pet is Rex'].toSorted();
const MAY_DEFER = { mayDefer: true };

/** Adds a memory about Rex and syncs. Returns the new files. */
async function addRexAndSync(user) {
  const before = new Set(user.folder.files.keys());
  await user.add('My pet is Rex');
  await sync(user);
  return [...user.folder.files].filter(([name]) => !before.has(name));
}

test('an emptied folder is filled again, after waiting for possible replacement files', async () => {
  const { a, folder, reinstalled } = await twoBrowsers();
  folder.files.clear();
  await sync(a, MAY_DEFER);
  expect(folder.files.size).toBe(0);
  a.now += 60_000;
  await sync(a, MAY_DEFER);
  for (const user of [a, await reinstalled()]) expect(await user.memories()).toEqual(ALL);
});

test('a rolled-back folder neither loses new memories nor brings back forgotten ones', async () => {
  const { a, b, folder, code, reinstalled } = await twoBrowsers();
  const old = new Map(folder.files);
  await addRexAndSync(a);
  await forgetForGood(a, 'Zebra');
  await sync(a);
  folder.files.clear();
  for (const [name, bytes] of old) folder.files.set(name, bytes);
  await settle(b, a);
  for (const user of [a, b, await reinstalled()]) expect(await user.memories()).toEqual(WITH_REX.slice(0, 3));
  expect(await textIn(folder, code)).not.toContain('Zebra');
});

test.for(['folder-missing', 'folder-denied', 'no-companion'])('%s is reported, and changes wait', async (problem) => {
  const { a, b, folder } = await twoBrowsers();
  const list = vi.spyOn(folder, 'list').mockRejectedValue(new SyncError(problem));
  expect(await addRexAndSync(a)).toEqual([]);
  expect([await troubleOf(a), (await a.does.overview({})).sync]).toEqual([problem, 'trouble']);
  list.mockRestore();
  await settle(a, b);
  expect([await troubleOf(a), await b.memories()]).toEqual([undefined, WITH_REX]);
});

test('a half-written file is kept, reported if it stays incomplete, and read once it is complete', async () => {
  const { a, b, folder } = await twoBrowsers();
  const added = await addRexAndSync(a);
  for (const [name, bytes] of added) folder.files.set(name, new Uint8Array(bytes.length));
  await sync(b, MAY_DEFER);
  expect([await troubleOf(b), await b.memories()]).toEqual([undefined, ALL]);
  b.now += 10 * 60_000;
  await sync(b, MAY_DEFER);
  expect(await troubleOf(b)).toBe('files-unreadable');
  for (const [name, bytes] of added) if (folder.files.has(name)) folder.files.set(name, bytes);
  b.now += 60_000;
  await sync(b, MAY_DEFER);
  expect([await troubleOf(b), await b.memories()]).toEqual([undefined, WITH_REX]);
});

test('the user can delete files that stay unreadable, and a browser that has their content writes it again', async () => {
  const { a, b, folder } = await twoBrowsers();
  const added = await addRexAndSync(a);
  for (const [name, bytes] of added) folder.files.set(name, bytes.subarray(0, 40));
  await sync(b);
  b.now += 10 * 60_000;
  await b.does.dropUnreadableFiles({});
  await sync(b);
  expect([await troubleOf(b), added.some(([name]) => folder.files.has(name))]).toEqual([undefined, false]);
  await settle(a, b);
  expect(await b.memories()).toEqual(WITH_REX);
});

test('files that were damaged in the folder are replaced', async () => {
  const { a, folder, reinstalled } = await twoBrowsers();
  for (const [name, bytes] of folder.files) folder.files.set(name, bytes.subarray(0, -1));
  await settle(a);
  const again = await reinstalled();
  again.wait(1);
  expect([await troubleOf(again), await again.memories()]).toEqual([undefined, ALL]);
});

test('a file that arrives before a file that it depends on waits for that file', async () => {
  const [a, b, folder] = [await createUser(), await createUser(), memoryFolder()];
  const code = await startSync(a, folder);
  await joinSync(b, memoryFolder(new Map(folder.files)), code);
  const first = { text: 'my city is Graz', reply: 'A long answer. '.repeat(100) };
  await a.chat('home', [first]);
  await sync(a);
  const earlier = new Map(folder.files);
  await a.chat('home', [first, 'my pet is Rex']);
  await sync(a);
  for (const [name, bytes] of folder.files) if (!earlier.has(name)) b.folder.files.set(name, bytes);
  await sync(b);
  expect(await b.memories()).toEqual([]);
  for (const [name, bytes] of earlier) b.folder.files.set(name, bytes);
  await sync(b);
  expect(await b.memories()).toHaveLength(2);
});

test('placeholders are reported and never deleted', async () => {
  const { a, folder } = await twoBrowsers();
  const placeholders = [...folder.files.keys()].map((name) => `.${name}.icloud`);
  folder.files.clear();
  for (const name of placeholders) folder.files.set(name, new Uint8Array(170));
  await settle(a);
  a.now += HOUR;
  expect([await troubleOf(a), await a.memories()]).toEqual(['files-away', ALL]);
  expect([...folder.files.keys()]).toEqual(expect.arrayContaining(placeholders));
});

test('conflicted copies are treated like their originals, and forgotten words are removed from them too', async () => {
  const { a, b, folder, code } = await twoBrowsers();
  const added = await addRexAndSync(a);
  for (const [name, bytes] of new Map(folder.files)) folder.files.set(name.replace('.', ' (conflicted copy).'), bytes);
  for (const [name] of added) folder.files.delete(name);
  await settle(b, a);
  expect(await b.memories()).toEqual(WITH_REX);
  await forgetForGood(b, 'Zebra');
  await settle(b, a);
  expect(await textIn(folder, code)).not.toContain('Zebra');
});

test('unrelated files are neither read nor changed', async () => {
  const { a, b, folder } = await twoBrowsers();
  const names = ['notes.txt', `${'0'.repeat(48)}.ksync`, createName(await keysOf(createCode()), 0, 9).name];
  for (const name of names) folder.files.set(name, Uint8Array.of(1, 2, 3));
  const read = vi.spyOn(folder, 'read');
  await forgetForGood(a, 'Zebra');
  await settle(a, b);
  expect([await troubleOf(a), await troubleOf(b)]).toEqual([undefined, undefined]);
  await a.does.stopSync({ erasesFolder: true });
  expect(read.mock.calls.filter(([name]) => names.includes(name))).toEqual([]);
  expect([...folder.files.keys()]).toEqual(expect.arrayContaining(names));
});

test('a wrong code, or a folder that has not arrived, is reported and changes nothing', async () => {
  const { folder, code } = await twoBrowsers();
  const [user, before] = [await createUser(), new Map(folder.files)];
  const join = async (typed) => (await user.does.joinSync({ path: '/sync', name: 'new', code: typed })).problem;
  user.folder = folder;
  expect([await join(createCode()), await join(code.slice(1))]).toEqual(['wrong-code', 'mistyped-code']);
  user.folder = memoryFolder();
  expect(await join(code)).toBe('not-arrived');
  await sync(user);
  expect([await user.does.syncStatus({}), user.folder.files.size, folder.files]).toEqual([null, 0, before]);
});

test('a newer format stops sync and is reported', async () => {
  const { a, folder, code } = await twoBrowsers();
  folder.files.set(createName(await keysOf(code), 700, 2).name, Uint8Array.of(1, 2));
  const before = new Map(folder.files);
  await forgetForGood(a, 'Zebra');
  await addRexAndSync(a);
  expect(await a.does.renewSyncCode({})).toEqual({ problem: 'too-new' });
  expect([await troubleOf(a), folder.files]).toEqual(['too-new', before]);
});

test.for([-3650, 3650])('a clock that is off by %i days loses nothing, and is reported', async (days) => {
  const { a, b } = await twoBrowsers();
  b.wait(days);
  await addRexAndSync(b);
  await a.does.markMemories({ ids: [await a.idOf('Graz')], mark: 'pin' });
  await settle(a, b);
  expect(await troubleOf(days > 0 ? a : b)).toBe('clocks-differ');
  b.now = a.now;
  await b.add('My car is Skoda');
  await settle(b, a);
  for (const user of [a, b]) expect([await troubleOf(user), (await user.memories()).length]).toEqual([undefined, 5]);
});

test.for([
  ['folder-full', async () => Promise.reject(new SyncError('folder-full'))],
  ['folder-failed', async () => {}],
])('a write that fails with %s deletes nothing, and reading continues', async ([problem, failing]) => {
  const { a, b, folder, reinstalled } = await twoBrowsers();
  await addRexAndSync(b);
  const write = vi.spyOn(folder, 'write').mockImplementation(failing);
  await forgetForGood(a, 'Zebra');
  await sync(a);
  expect([await troubleOf(a), await a.memories()]).toEqual([problem, WITH_REX.slice(0, 3)]);
  expect(await (await reinstalled()).memories()).toEqual(WITH_REX);
  write.mockRestore();
  await settle(a, b);
  expect([await troubleOf(a), await b.memories()]).toEqual([undefined, WITH_REX.slice(0, 3)]);
});

test('a full disk under the store is reported, and the files are merged later', async () => {
  const { a, b } = await twoBrowsers();
  await addRexAndSync(a);
  const { write } = b.store;
  const full = vi.spyOn(b.store, 'write').mockImplementation(async (writes) => {
    if (writes.rows.size > 0) throw new Refusal('storage-full', 'full');
    return write.call(b.store, writes);
  });
  await b.engine.sync();
  expect(await troubleOf(b)).toBe('storage-full');
  full.mockRestore();
  await sync(b);
  expect([await troubleOf(b), await b.memories()]).toEqual([undefined, WITH_REX]);
});

test('a kill at any step of a round loses nothing, in the store or in the folder', async () => {
  const disk = new IDBFactory();
  const [a, b, folder] = [await createUser(undefined, createMemoryStore(disk)), await createUser(), memoryFolder()];
  await a.chat('home', ['my city is Graz', 'my secret is Zebra']);
  const code = await startSync(a, folder);
  await joinSync(b, folder, code);
  await addRexAndSync(b);
  await a.add('My drink is 茶');
  await forgetForGood(a, 'Zebra');
  const raw = await readRaw(disk);
  const restoredFrom = async ({ files }) => {
    const user = await createUser();
    await joinSync(user, memoryFolder(new Map(files)), code);
    return user.memories();
  };

  let step = 0;
  for (let isKilled = true; isKilled; step++) {
    const user = await createUser(undefined, createMemoryStore(await writeRaw(new IDBFactory(), raw)));
    const left = memoryFolder(new Map(folder.files));
    // Count each change to the folder as a write, so that the kill also happens before and after those.
    const counted =
      (name) =>
      async (...args) => {
        const nothing = { rows: new Map([['', { table: 'jobs', key: 'none' }]]) };
        await user.store.write(nothing);
        await left[name](...args);
      };
    Object.assign(user, { now: a.now, folder: { ...left, write: counted('write'), delete: counted('delete') } });
    isKilled = await killedAt(user, step, () => user.engine.sync());
    expect(await restoredFrom(left)).toEqual(
      expect.arrayContaining(['active: My city is Graz', 'active: My pet is Rex']),
    );
    await settle(user);
    for (const memories of [await user.memories(), await restoredFrom(left)])
      expect(memories).toEqual(WITH_REX.slice(0, 3));
    expect(await textIn(left, code)).not.toContain('Zebra');
  }
  expect(step).toBeGreaterThan(15);
});
