import { readFileSync } from 'node:fs';
import { range } from 'es-toolkit';
import { IDBFactory } from 'fake-indexeddb';
import { describe, expect, it, vi } from 'vitest';
import { FROZEN_PASSPHRASE, frozenUrl } from '../../test/support/frozen';
import { askOf } from '../../test/support/backups';
import { joinSync, memoryFolder } from '../../test/support/sync';
import { toyModel } from '../../test/support/toy-model';
import { createUser, START } from '../../test/support/user';
import { createMemoryStore } from '../../tools/memory-store';
import { rawFromJson, readRaw, writeRaw } from '../../test/support/raw-store';
import { BACKUP_FORMAT } from '../transfer/backup/format';
import { checkBackup, restoreBackup } from '../transfer/backup/restore';
import { SYNC_FORMAT } from '../transfer/sync/names';
import { STORE_FORMAT } from './generation';

vi.setConfig({ testTimeout: 60_000 });

const samplesUpTo = (format) => range(1, format + 1).flatMap((number) => [`${number}`, `${number}-encrypted`]);
const rawStore = (name) => rawFromJson(readFileSync(frozenUrl(`store-${name}.json`), 'utf8'));

async function expectEverything(user) {
  const memories = async () => (await user.memories()).map((line) => line.toLowerCase());
  const frozen = [
    'active: my city is porto',
    'active: my drink is 茶',
    'active: my pet is max',
    expect.stringMatching(/^active: .*my stack is rust/),
    'superseded: my city is graz',
  ];
  user.wait(3);
  expect(await memories()).toEqual(expect.arrayContaining(frozen));
  expect(await user.does.overview({})).toMatchObject({
    settings: { budget: 300 },
    spaces: [{ name: 'Atlas' }],
    activeCount: 4,
  });
  expect((await user.does.listSent({ offset: 0, limit: 9 })).rows).toMatchObject([
    { block: expect.stringContaining('茶') },
  ]);

  // The model is not the one that made the samples, so this reads and embeds everything again.
  await user.chat('copy', ['my secret is Zebra'], { at: START - 1 });
  expect(await memories()).toEqual(expect.arrayContaining(frozen));
  expect(await user.dump()).not.toContain('Zebra');
  expect(await user.recalled('hello')).toEqual(['my drink is 茶']);
  expect((await user.does.searchChats({ query: '成都', offset: 0, limit: 1 })).rows[0].chat.title).toBe('出差');
}

describe('a frozen sample', () => {
  it.each(samplesUpTo(STORE_FORMAT))('of store %s opens', async (name) => {
    const store = createMemoryStore(await writeRaw(new IDBFactory(), rawStore(name)));
    expect(await store.lockState()).toBe(name.includes('encrypted') ? 'locked' : 'none');
    await store.unlock(FROZEN_PASSPHRASE);
    await expectEverything(await createUser(toyModel(), store));
  });

  it.each(samplesUpTo(BACKUP_FORMAT))('of backup %s restores', async (name) => {
    const user = await createUser();
    const file = new Blob([readFileSync(frozenUrl(`backup-${name}.keepsake`))]);
    const backup = await checkBackup(file, { passphrase: FROZEN_PASSPHRASE });
    expect(Boolean(backup.cipher)).toBe(name.includes('encrypted'));
    await restoreBackup(askOf(user), backup);
    await expectEverything(user);
  });

  it.each(range(1, SYNC_FORMAT + 1))('of sync folder %i restores', async (format) => {
    const { code, files } = JSON.parse(readFileSync(frozenUrl(`sync-${format}.json`), 'utf8'));
    const user = await createUser();
    const decoded = Object.entries(files).map(([name, base64]) => [name, Buffer.from(base64, 'base64')]);
    await joinSync(user, memoryFolder(new Map(decoded)), code);
    expect((await user.does.syncStatus({})).devices).toHaveLength(2);
    await expectEverything(user);
  });
});

it('refuses a newer store, and deletes nothing even of what looks left over', async () => {
  const [plain] = rawStore('1');
  const newer = { ...plain, name: 'keepsake.1', version: (STORE_FORMAT + 1) * 10 };
  const disk = await writeRaw(new IDBFactory(), [plain, newer]);
  const before = await readRaw(disk);
  await expect(createUser(toyModel(), createMemoryStore(disk))).rejects.toMatchObject({ code: 'store-too-new' });
  expect(await readRaw(disk)).toEqual(before);
});
