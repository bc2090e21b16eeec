// The content of the frozen samples. Add to it only for a new format, because the tests expect all of it in every
// sample.
import { mapValues } from 'es-toolkit';
import { UNDO_MS } from '../../src/domain/time';
import { memoryFolder, startSync, sync } from './sync';
import { toyModel } from './toy-model';
import { createUser, placeOf } from './user';

export const FROZEN_PASSPHRASE = 'frozen in time 永久保存';

export const frozenUrl = (name) => new URL(`../frozen/${name}`, import.meta.url);

export async function frozenUser(store) {
  const user = await createUser(toyModel('frozen'), store);
  await user.chat('first', ['my city is Graz', 'my pet is Rex', 'my secret is Zebra'], { title: 'Settling in' });
  user.wait(2);
  await user.chat('second', ['my city is Porto', '我下周去成都出差'], { title: '出差' });
  await user.chat('third', ['my stack is Rust'], { project: { id: 'atlas', name: 'Atlas' } });
  await user.does.markMemories({ ids: [await user.add('my drink is 茶')], mark: 'pin' });
  await user.does.editMemory({ id: await user.idOf('Rex'), text: 'my pet is Max' });
  await user.does.forgetMemories({ ids: [await user.idOf('Zebra')] });
  await user.does.changeSettings({ budget: 300 });
  await user.engine.catchUp();
  await user.send('what about drink', 'fourth');
  await user.engine.catchUp();
  return user;
}

/** A sync folder's code, and its files by name in base64. One file uses pieces of another. */
export async function frozenFolder() {
  const [user, folder] = [await frozenUser(undefined), memoryFolder()];
  user.now += UNDO_MS;
  const code = await startSync(user, folder);
  await user.does.switchChat({ place: placeOf('second'), recalling: false });
  await sync(user);
  return { code, files: mapValues(Object.fromEntries(folder.files), (bytes) => Buffer.from(bytes).toString('base64')) };
}
