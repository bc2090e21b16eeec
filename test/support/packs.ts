import { readPack, writePack } from '../../src/transfer/pack/file';
import { askOf } from './backups';
import { createUser, placeOf } from './user';

export const HOME = { owner: 'test:me', space: '' };

/** A user with a known account and these memories. */
export async function createMember(...texts) {
  const user = await createUser();
  await user.does.greet({ place: placeOf(), health: 'ok' });
  for (const text of texts) await user.add(text);
  return user;
}

/** Publishes an update of the user's shared space, or a new one, with the memories that `keeps` accepts. */
export async function publish(user, { editors = [], keeps = () => true, passphrase, home = HOME } = {}) {
  const ask = askOf(user);
  const from = (await ask('listShares', {}))[0]?.space ?? home;
  const chosen = (await ask('draftPack', { from })).filter(keeps).map(({ id }) => id);
  return writePack(await ask('publishPack', { from, name: 'Family', editors, chosen }), passphrase);
}

export async function accept(user, file, { passphrase, home = HOME, declined = [] } = {}) {
  await askOf(user)('acceptPack', { pack: await readPack(file, passphrase), home, declined });
  await user.engine.catchUp();
}

/** An owner's pack, and an editor's encrypted update of it. */
export async function frozenPacks(passphrase) {
  const [owner, editor] = [await createMember('my cat is Tom', 'my city is Graz'), await createMember('我们周五吃鱼')];
  const first = await publish(owner, { editors: [{ name: '小明', code: await editor.does.memberCode({}) }] });
  await accept(editor, first);
  return [first, await publish(editor, { passphrase, keeps: ({ text }) => !text.includes('Graz') })];
}
