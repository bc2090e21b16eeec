import { IDBDatabase, IDBFactory } from 'fake-indexeddb';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { toyModel } from '../../../test/support/toy-model';
import { createUser, placeOf } from '../../../test/support/user';
import { createMemoryKeyring, createMemoryStore } from '../../../tools/memory-store';
import { readRaw, writeRaw } from '../../../test/support/raw-store';
import { createEngine } from '../engine';

vi.mock('@noble/hashes/scrypt.js', () => import('../../../test/support/quick-keys'));
vi.setConfig({ testTimeout: 60_000 });
afterEach(() => vi.restoreAllMocks());

const [FIRST, SECOND] = ['correct horse battery', '月亮 邮票 茶壶 自行车'];
const refused = (code) => expect.objectContaining({ code });

async function userWith(passphrase?) {
  const [disk, keyring] = [new IDBFactory(), createMemoryKeyring()];
  const user = await createUser(toyModel(), createMemoryStore(disk, keyring));
  await user.chat('a', ['my city is Graz'], { title: 'Graz' });
  await user.send('what about city', 'b');
  if (passphrase) await user.does.changePassphrase({ next: passphrase });
  return { user, disk, keyring };
}

/** A newly started background. Without a keyring, it simulates a browser restart. */
const restarted = (disk, keyring?) =>
  createEngine({ store: createMemoryStore(disk, keyring), model: toyModel(), clock: Date.now }).handlers;
const textsOf = async (does) => (await does.listMemories({ offset: 0, limit: 9 })).rows.map(({ text }) => text);
const rowsOn = async (disk) => (await readRaw(disk)).flatMap(({ tables }) => Object.values(tables).flat());
const hasPlainText = async (disk) =>
  (await rowsOn(disk)).some(({ key, body = [] }) => /graz|retriever|settings/i.test(key + Buffer.from(body)));

describe('a passphrase', () => {
  it('leaves nothing readable, and changes nothing for the user', async () => {
    const { user, disk } = await userWith();
    const before = await user.dump();
    expect(await hasPlainText(disk)).toBe(true);
    await user.does.changePassphrase({ next: FIRST });
    expect(await user.dump()).toBe(before);
    await user.chat('c', ['my team is Graz']);
    expect(await user.recalled('what about team', 'd')).toEqual(['My team is Graz']);
    expect(await hasPlainText(disk)).toBe(false);
  });

  it('is needed after the browser closes, but not after the background sleeps', async () => {
    const { disk, keyring } = await userWith(FIRST);
    expect(await textsOf(restarted(disk, keyring))).toEqual(['My city is Graz']);
    const does = restarted(disk);
    await expect(textsOf(does)).rejects.toEqual(refused('locked'));
    await expect(does.unlock({ passphrase: SECOND })).rejects.toEqual(refused('wrong-passphrase'));
    await does.unlock({ passphrase: FIRST });
    expect(await textsOf(does)).toEqual(['My city is Graz']);
  });

  it('is changed or removed only by someone who knows it', async () => {
    const { user, disk } = await userWith(FIRST);
    for (const request of [{}, { next: SECOND }, { current: SECOND }])
      await expect(user.does.changePassphrase(request)).rejects.toEqual(refused('wrong-passphrase'));
    await user.does.changePassphrase({ current: FIRST, next: SECOND });
    await expect(restarted(disk).unlock({ passphrase: FIRST })).rejects.toEqual(refused('wrong-passphrase'));
    await user.does.changePassphrase({ current: SECOND });
    expect(await textsOf(restarted(disk))).toEqual(['My city is Graz']);
  });

  it('binds each encrypted row to its table and key', async () => {
    const { user, disk, keyring } = await userWith(FIRST);
    await user.chat('c', ['my pet is Rex']);
    const [raw] = await readRaw(disk);
    const [one] = raw.tables.chats;
    raw.tables.chats[1].body = one.body;
    raw.tables.jobs.push(one);
    const store = createMemoryStore(await writeRaw(new IDBFactory(), [raw]), keyring);
    expect(await store.get('chats', one.key)).toMatchObject({ title: 'Graz' });
    await expect(store.get('chats', raw.tables.chats[1].key)).rejects.toThrow('operation');
    await expect(store.get('jobs', one.key)).rejects.toThrow('operation');
    await store.changePassphrase(FIRST, SECOND);
    expect(await store.get('chats', one.key)).toMatchObject({ title: 'Graz' });
  });

  it('that is forgotten does not stop everything from being erased', async () => {
    const { disk } = await userWith(FIRST);
    const does = restarted(disk);
    await does.eraseEverything({});
    expect(await does.overview({})).toMatchObject({ hasPassphrase: false, activeCount: 0 });
    expect(await rowsOn(disk)).toEqual([]);
  });

  it.each([
    ['set', undefined, FIRST],
    ['changed', FIRST, SECOND],
    ['removed', FIRST, undefined],
  ])('is %s atomically, wherever the background is killed', async (_, current, next) => {
    const { user, disk: original, keyring: held } = await userWith(current);
    const [raw, secret, dump] = [await readRaw(original), await held.get(), await user.dump()];
    const outcomes = new Set();
    for (let steps = 0, isDone = false; !isDone; steps++) {
      const [disk, keyring] = [await writeRaw(new IDBFactory(), raw), createMemoryKeyring()];
      await keyring.set(secret);
      let left = steps;
      const dying = (target, method, counts = () => true) => {
        const real = target[method];
        vi.spyOn(target, method).mockImplementation(function (...args) {
          if (counts(...args) && left-- <= 0) throw new Error('killed');
          return real.apply(this, args);
        });
      };
      dying(IDBDatabase.prototype, 'transaction', (_tables, mode) => mode === 'readwrite');
      dying(disk, 'deleteDatabase');
      dying(keyring, 'set');
      isDone = await restarted(disk, keyring)
        .changePassphrase({ current, next })
        .then(
          () => true,
          () => false,
        );
      vi.restoreAllMocks();

      const store = createMemoryStore(disk);
      const opens = async (passphrase) =>
        passphrase
          ? (await store.lockState()) === 'locked' &&
            store.unlock(passphrase).then(
              () => true,
              () => false,
            )
          : (await store.lockState()) === 'none';
      const isNew = await opens(next);
      expect(isNew || (!isDone && (await opens(current)))).toBe(true);
      expect(await (await createUser(toyModel(), store)).dump()).toBe(dump);
      expect(await disk.databases()).toHaveLength(1);
      expect(await hasPlainText(disk)).toBe(!(isNew ? next : current));
      outcomes.add(`${isNew}/${isDone}`);
    }
    expect([...outcomes]).toEqual(['false/false', 'true/false', 'true/true']);
  });

  it('is not set on a full disk, and the cause is reported', async () => {
    const { user, disk } = await userWith();
    const { transaction } = IDBDatabase.prototype;
    vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(function (...args) {
      if (args[1] === 'readwrite') throw new DOMException('full', 'QuotaExceededError');
      return transaction.apply(this, args);
    });
    await expect(user.does.changePassphrase({ next: FIRST })).rejects.toEqual(refused('storage-full'));
    expect([await user.memories(), (await disk.databases()).length]).toEqual([['active: My city is Graz'], 1]);
  });
});

describe('while locked', () => {
  it('nothing is shown, captured or sent, and a chat catches up afterwards', async () => {
    const { user, disk, keyring } = await userWith(FIRST);
    await user.does.lock({});
    const before = await readRaw(disk);
    expect(await keyring.get()).toBeUndefined();
    expect(await user.does.greet({ place: placeOf('a'), health: 'ok' })).toMatchObject({
      remembering: false,
      recalling: false,
    });
    for (const attempt of [
      () => user.capture('c', ['my pet is Rex']),
      () => user.recalled('what about city', 'c'),
      () => user.rows(),
      () => user.does.listSent({ offset: 0, limit: 9 }),
      () => user.does.searchChats({ query: 'Graz', offset: 0, limit: 9 }),
      () => user.does.startBackup({}),
    ])
      await expect(attempt()).rejects.toEqual(refused('locked'));
    await Promise.all([user.engine.catchUp(), user.engine.applyRetention()]);
    expect(await readRaw(disk)).toEqual(before);

    const at = user.now;
    user.wait(1);
    await user.does.unlock({ passphrase: FIRST });
    await user.chat('c', ['my pet is Rex'], { at });
    expect(await user.memories()).toContain('active: My pet is Rex');
  });

  it('running work waits, and is neither lost nor counted as failed', async () => {
    const { user } = await userWith(FIRST);
    const model = toyModel();
    const read = vi
      .fn(model.read)
      .mockImplementationOnce((passages) => user.does.lock({}).then(() => model.read(passages)));
    user.restart({ ...model, read });
    await user.chat('c', ['my pet is Rex']);
    await user.does.unlock({ passphrase: FIRST });
    expect(await user.store.list('jobs')).toMatchObject([['test:c', { failures: 0 }]]);
    await user.engine.catchUp();
    expect(await user.memories()).toContain('active: My pet is Rex');
  });
});
