import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { askOf, backUp, contentsOf, restore } from '../../../test/support/backups';
import { toyModel } from '../../../test/support/toy-model';
import { createUser } from '../../../test/support/user';
import { TABLE_NAMES } from '../../store/tables';
import { checkBackup, restoreBackup } from '../../transfer/backup/restore';
import { ROW_TABLES } from './records';

vi.setConfig({ testTimeout: 120_000 });

async function userWithHistory() {
  const user = await createUser();
  await user.chat('a', ['my city is Graz', 'my pet is Rex']);
  user.wait(2);
  await user.chat('b', ['my city is Porto', 'my secret is Zebra'], { project: { id: 'p', name: 'Move' } });
  await user.chat('c', ['my city is Lyon', '我住在成都']);
  await user.add('my drink is tea');
  await user.does.markMemories({ ids: [await user.idOf('Lyon')], mark: 'pin' });
  await user.does.editMemory({ id: await user.idOf('Rex'), text: 'my pet is Max' });
  await user.engine.catchUp();
  await user.send('what about drink', 'd');
  await user.forget('Zebra');
  await user.does.changeSettings({ budget: 300, neverWords: ['salary'] });
  await user.engine.catchUp();
  return user;
}

describe('restoring', () => {
  it('covers every table', () => {
    const inRecords = ['profile', 'chats', 'turns', 'claims', 'tombstones', ...ROW_TABLES];
    const derived = ['jobs', 'claimIndexes', 'turnShards', 'turnWords', 'turnVectors', 'popupCache'];
    const ofThisBrowser = ['sync'];
    expect([...inRecords, ...derived, ...ofThisBrowser].toSorted()).toEqual(TABLE_NAMES.toSorted());
  });

  it('restores everything into an empty store, without calling the model', async () => {
    const [one, model] = [await userWithHistory(), toyModel()];
    const spies = ['embed', 'read', 'relate'].map((method) => vi.spyOn(model, method));
    const other = await createUser(model);
    other.now = one.now;
    // As in the browser, where any request starts the background work.
    const write = other.store.write.bind(other.store);
    vi.spyOn(other.store, 'write').mockImplementation((writes) => {
      if (writes.rows.size > 0) void other.engine.catchUp();
      return write(writes);
    });
    await restore(other, await backUp(one));
    expect(spies.flatMap(({ mock }) => mock.calls)).toEqual([]);
    expect(await contentsOf(other)).toEqual(await contentsOf(one));
    for (const table of [...ROW_TABLES, 'tombstones', 'turnVectors'])
      expect(await other.store.list(table)).toEqual(await one.store.list(table));
    const { id, ...profile } = await one.store.get('profile', 'profile');
    expect(await other.store.get('profile', 'profile')).toMatchObject({
      ...profile,
      id: expect.not.stringMatching(id),
    });
    expect((await other.does.searchChats({ query: '成都', offset: 0, limit: 5 })).rows[0].chat.key).toBe('test:c');
  });

  it('changes nothing when a backup is restored back into its source, or twice', async () => {
    const [one, other] = [await userWithHistory(), await createUser()];
    const before = await contentsOf(one);
    await restore(other, await backUp(one));
    await restore(one, await backUp(other));
    await restore(one, await backUp(one));
    expect(await contentsOf(one)).toEqual(before);
  });

  it('recomputes vectors and creates no duplicates when the model differs', async () => {
    const [one, other] = [await userWithHistory(), await createUser(toyModel('2'))];
    other.now = one.now;
    await restore(other, await backUp(one));
    expect(await other.memories()).toEqual(await one.memories());
    expect(await other.recalled('what about drink', 'z')).toContain('my drink is tea');
  });

  it('keeps newer local data, and does not bring back a message that was edited away', async () => {
    const user = await createUser();
    await user.chat('a', [{ id: '1', text: 'my pet is cat' }]);
    const old = await backUp(user);
    user.wait(1);
    await user.chat('a', [{ id: '2', text: 'my pet is dog' }, 'my city is Graz']);
    await user.does.changeSettings({ budget: 200 });
    const before = await contentsOf(user);
    await restore(user, old);
    expect([await contentsOf(user), (await user.does.overview({})).settings.budget]).toEqual([before, 200]);
  });

  it('does not bring back a pin that was undone, and undoes it in the other store too', async () => {
    const [one, other] = [await createUser(), await createUser()];
    const pin = await one.does.markMemories({ ids: [await one.add('my pet is Rex')], mark: 'pin' });
    const old = await backUp(one);
    await restore(other, old);
    await one.does.undo(pin);
    await restore(one, old);
    await restore(other, await backUp(one));
    for (const user of [one, other]) expect(await user.rows()).toMatchObject([{ pinned: false }]);
  });

  it('does not let a memory replace one of another account after the accounts were unlinked', async () => {
    const user = await createUser();
    await user.chat('a', ['my city is Graz']);
    user.wait(1);
    await user.chat('b', ['my city is Porto somehow'], { account: 'work' });
    await user.does.linkAccounts({ owner: 'test:me', other: 'test:work' });
    await user.engine.catchUp();
    const [earlier, later] = [await user.idOf('Graz'), await user.idOf('Porto')];
    await user.does.settleConflict({ earlier, later, keep: 'later' });
    const old = await backUp(user);
    await user.does.unlinkAccount({ owner: 'test:work' });
    await restore(user, old);
    expect(await user.memories()).toEqual(['active: My city is Graz', 'active: My city is Porto somehow']);
  });

  it("keeps a memory's account when the memory was moved in a store that had no account", async () => {
    const [one, other] = [await createUser(), await createUser()];
    const id = await one.add('my pet is Rex', { owner: '', space: 'unsorted' });
    await other.chat('a', ['hello']);
    await restore(other, await backUp(one));
    await one.does.moveMemories({ ids: [id], space: '' });
    await restore(other, await backUp(one));
    expect(await other.recalled('what about pet')).toEqual(['my pet is Rex']);
  });

  it('applies a "just kidding" from the backup, but not a running pause', async () => {
    const [one, other] = [await createUser(), await createUser()];
    const at = one.now;
    await one.chat('a', ['my job is astronaut']);
    one.now = other.now += 60_000;
    await other.chat('a', ['my job is astronaut', 'just kidding'], { at });
    await other.does.changeSettings({ pausedUntil: Number.MAX_SAFE_INTEGER });
    await restore(one, await backUp(other));
    one.wait(1);
    await one.chat('b', ['my pet is Rex']);
    expect(await one.memories()).toEqual(['active: My pet is Rex']);
  });

  it('can be finished by running it again, wherever the background is killed', async () => {
    const source = await userWithHistory();
    await source.chat('own', ['my car is Fiat'], { at: source.now - 5000 });
    await source.forget('Fiat');
    const backup = await checkBackup(await backUp(source));
    const outcomes = [];
    for (let writes = 0, isDone = false; !isDone; writes++) {
      const user = await createUser();
      user.now = source.now;
      await user.chat('own', ['my car is Fiat'], { at: source.now - 5000 });
      await user.add('my sport is golf', { id: 'golf' });
      const write = user.store.write.bind(user.store);
      let left = writes;
      const dying = vi
        .spyOn(user.store, 'write')
        .mockImplementation((rows) => (left-- > 0 ? write(rows) : Promise.reject(new Error('killed'))));
      isDone = await restoreBackup(askOf(user), backup).then(
        () => true,
        () => false,
      );
      dying.mockRestore();
      user.restart();
      expect(await user.memories()).toContain('active: my sport is golf');
      expect((await user.does.overview({})).isRestoreUnfinished).toBe(writes > 0 && !isDone);
      await restore(user, backup.file);
      expect(await user.dump()).not.toContain('Fiat');
      outcomes.push(await contentsOf(user));
    }
    expect(outcomes.length).toBeGreaterThan(3);
    for (const outcome of outcomes) expect(outcome).toEqual(outcomes.at(-1));
  });
});

describe('what was forgotten', () => {
  it.each(['Lyon', 'tea', 'Max'])('after a backup was made is not brought back by that backup: %s', async (word) => {
    const user = await userWithHistory();
    const old = await backUp(user);
    await user.forget(word);
    await user.engine.catchUp();
    const before = await contentsOf(user);
    await restore(user, old);
    expect(await contentsOf(user)).toEqual(before);
    expect(await user.dump()).not.toContain(word);
    expect(await (await backUp(user)).text()).not.toContain(word);
  });

  it('also removes an edit that only the backup has', async () => {
    const [one, other] = [await createUser(), await createUser()];
    await one.chat('a', ['my pet is Rex']);
    await restore(other, await backUp(one));
    await other.does.editMemory({ id: await other.idOf('Rex'), text: 'my pet is Rex the dog' });
    await one.forget('Rex');
    await restore(one, await backUp(other));
    expect(await one.dump()).not.toContain('Rex');
  });

  it('in either of two stores with different keys is removed from both, and from copies of the chat', async () => {
    const [one, other] = [await createUser(), await createUser()];
    const [said, at] = [['my city is Graz. my pet is Rex. my drink is tea'], one.now];
    for (const user of [one, other]) await user.chat('a', said);
    await other.chat('copy', said);
    await one.forget('Graz');
    await other.forget('Rex');
    const [fromOne, fromOther] = [await backUp(one), await backUp(other)];
    await restore(one, fromOther);
    await restore(other, fromOne);
    for (const user of [one, other]) {
      user.wait(1);
      await user.chat('later-copy', said, { at });
      expect(await user.memories()).toEqual(['active: My drink is tea']);
      expect(await user.dump()).not.toMatch(/Graz|Rex/);
      await user.forget('tea');
      expect(await user.dump()).not.toContain('is tea');
      user.wait(1);
      await user.chat('afresh', ['my city is Graz']);
      expect(await user.memories()).toEqual(['active: My city is Graz']);
    }
  });

  it('in another store, and then said again there, is kept', async () => {
    const [one, other] = [await createUser(), await createUser()];
    await one.chat('a', ['my city is Graz']);
    await restore(other, await backUp(one));
    await other.forget('Graz');
    other.wait(1);
    await other.chat('b', ['my city is Graz']);
    one.wait(2);
    await restore(one, await backUp(other));
    expect(await one.memories()).toEqual(['active: My city is Graz']);
    expect(await contentsOf(one)).toEqual(await contentsOf(other));
  });

  it.each([
    ['a chat', /Lyon|成都/, (does) => does.removeChat({ chat: 'test:c', reach: 'memories' })],
    ['a project', /Porto|Move/, (does) => does.eraseScope({ owner: 'test:me', space: 'test:p' })],
    ['the last hour', /Porto|Lyon|is tea|Max/, (does) => does.forgetLastHour({})],
    ['a word', /成都|Graz/, (does) => does.forgetWords({ words: ['成都', 'Graz'], spared: [] })],
  ])(
    'as %s stays out of this store, and is removed from a store that restores its backup',
    async (_, words, forgetIt) => {
      const [one, other] = [await userWithHistory(), await createUser()];
      const old = await backUp(one);
      await restore(other, old);
      other.now = one.now;
      await forgetIt(one.does);
      await restore(one, old);
      expect(await one.dump()).not.toMatch(words);
      await restore(other, await backUp(one));
      expect(JSON.stringify(await contentsOf(other))).not.toMatch(words);
      expect(await other.memories()).toEqual(await one.memories());
    },
  );

  it('as a permanently excluded chat stays out', async () => {
    const user = await userWithHistory();
    const old = await backUp(user);
    await user.does.removeChat({ chat: 'test:c', reach: 'for-good' });
    await restore(user, old);
    expect(await user.dump()).not.toMatch(/Lyon|成都/);
  });

  it('while a backup is being written makes that backup fail', async () => {
    const user = await userWithHistory();
    const { token } = await user.does.startBackup({});
    await user.does.continueBackup({ token });
    await user.forget('tea');
    await expect(user.does.continueBackup({ token })).rejects.toMatchObject({ code: 'backup-interrupted' });
  });

  it('stays forgotten, nothing else is lost, and two stores agree after exchanging backups', async () => {
    const step = fc.record({
      side: fc.nat(1),
      what: fc.constantFrom('chat', 'chat', 'type', 'pin', 'edit', 'forget', 'back up', 'restore'),
      pick: fc.nat(20),
    });
    const run = async (steps) => {
      const users = [await createUser(), await createUser()];
      const [files, said, forgotten] = [[], new Map(), new Set()];
      for (const [n, { side, what, pick }] of steps.entries()) {
        for (const each of users) each.wait(1);
        const user = users[side];
        const rows = await user.rows();
        const row = rows[pick % rows.length];
        const subject = row?.text.split(' ')[1];
        if (what === 'chat') {
          const messages = [...(said.get(pick % 3) ?? []), { text: `my thing${n}x is learned`, at: user.now }];
          said.set(pick % 3, messages);
          await user.chat(`chat${pick % 3}`, messages);
          user.now += 1000;
        }
        if (what === 'type') await user.add(`my thing${n}x is typed`);
        if (what === 'pin' && row) await user.does.markMemories({ ids: [row.id], mark: 'pin' });
        // Edit only memories that are never forgotten, because an edit is removed when its original is forgotten
        // elsewhere.
        if (what === 'edit' && row && /[02468]x/.test(subject))
          await user.does.editMemory({ id: row.id, text: `my ${subject} is edit${n}` });
        if (what === 'forget' && row && /[13579]x/.test(subject))
          await user.does.forgetMemories({ ids: [row.id] }).then(() => forgotten.add(subject));
        if (what === 'back up') files.push(await backUp(user));
        if (what === 'restore' && files.length > 0) await restore(user, files[pick % files.length]);
        await user.engine.catchUp();
      }
      await restore(users[0], await backUp(users[1]));
      await restore(users[1], await backUp(users[0]));
      for (const file of files) await restore(users[0], file);
      expect(await contentsOf(users[0])).toEqual(await contentsOf(users[1]));
      const taught = steps.flatMap(({ what }, n) => (['chat', 'type'].includes(what) ? `thing${n}x` : []));
      const kept = (await users[0].rows()).map(({ text }) => text.split(' ')[1]);
      expect(kept.toSorted()).toEqual(taught.filter((subject) => !forgotten.has(subject)).toSorted());
      const dump = (await users[0].dump()) + (await users[1].dump());
      expect([...forgotten].filter((subject) => dump.includes(subject))).toEqual([]);
    };
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 20 }), run), {
      seed: 8,
      numRuns: 15,
      endOnFailure: true,
    });
  });
});

it('suggests a backup only when the store is large and has no recent backup', async () => {
  const user = await createUser();
  const isDue = async () => (await user.does.overview({})).isBackupDue;
  for (let n = 0; n < 49; n++) await user.does.addMemory({ text: `my thing${n} is here` });
  expect(await isDue()).toBe(false);
  await user.does.addMemory({ text: 'my city is Graz' });
  expect(await isDue()).toBe(true);
  await user.does.noteBackup({});
  user.wait(31);
  expect(await isDue()).toBe(false);
  await user.does.addMemory({ text: 'my pet is Rex' });
  expect(await isDue()).toBe(true);
  await user.does.changeSettings({ remindsToBackUp: false });
  expect(await isDue()).toBe(false);
});
