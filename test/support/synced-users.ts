import { UNDO_MS } from '../../src/domain/time';
import { keysOf } from '../../src/transfer/sync/code';
import { decryptFile } from '../../src/transfer/sync/file';
import { labelOf } from '../../src/transfer/sync/names';
import { EVERYTHING, joinSync, memoryFolder, startSync, sync } from './sync';
import { createUser } from './user';

/** Runs rounds until no browser changes its folder. */
export async function settle(...users) {
  const listing = () => users.map(({ folder }) => [...folder.files.keys()].join()).join('|');
  for (let rounds = 0, before; before !== listing(); rounds++) {
    if (rounds > 6) throw new Error('The browsers keep writing.');
    before = listing();
    for (const user of users) await sync(user);
  }
}

/** Two browsers that sync through one folder. Both have one chat and one typed memory. */
export async function twoBrowsers(travels = EVERYTHING) {
  const [a, b, folder] = [await createUser(), await createUser(), memoryFolder()];
  await a.chat('home', ['my city is Graz', 'my secret is Zebra'], { title: 'Settling in' });
  await a.add('My drink is 茶');
  const code = await startSync(a, folder, travels);
  await joinSync(b, folder, code);
  await settle(a, b);
  return {
    a,
    b,
    folder,
    code,
    /** A new installation that joins a copy of the folder. */
    async reinstalled(withCode = code) {
      const user = await createUser();
      user.now = a.now;
      await joinSync(user, memoryFolder(new Map(folder.files)), withCode, 'new');
      return user;
    },
  };
}

/** The decrypted content of all files for this code. */
export async function textIn({ files }, code) {
  const keys = await keysOf(code);
  const own = [...files].filter(([name]) => labelOf(keys, name));
  return JSON.stringify(
    await Promise.all(own.map(([name, bytes]) => decryptFile(keys, labelOf(keys, name).id, bytes))),
  );
}

export async function forgetForGood(user, words) {
  user.now += 60_000;
  await user.does.forgetMemories({ ids: [await user.idOf(words)] });
  user.now += UNDO_MS;
}

export const troubleOf = async (user) => (await user.does.syncStatus({})).trouble;
