// What format 1 had forgotten, in the records that it kept for that, must stay forgotten.
import { expect, it } from 'vitest';
import { askOf, backUp, restore } from '../../../test/support/backups';
import { createUser, START } from '../../../test/support/user';
import { WHOLE_MESSAGE } from '../../domain/tombstone';
import { keyedHash, shortHash } from '../../text/hash';

const stem = 'walk';
const checksum = [...stem].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 251, 0);
const oldWord = { salt: 's', hash: shortHash(`s${stem}`), length: stem.length, checksum, at: START, spared: [] };

async function dumpAfterOldChat(user) {
  await user.chat('a', ['We went walking'], { at: START - 1000 });
  return user.dump();
}

it('a word in an old profile stays forgotten by its stem, after the profile is rewritten and in a new backup', async () => {
  const [user, other] = [await createUser(), await createUser()];
  await user.engine.context.change(({ writes, state }) =>
    writes.put('profile', 'profile', { ...state.profile, forgottenWords: [oldWord] }),
  );
  user.restart();
  await restore(other, await backUp(user));
  await user.does.changeSettings({ budget: 300 });
  user.restart();
  for (const one of [user, other]) expect(await dumpAfterOldChat(one)).toContain('We went ███████');
});

it('a word in the header of an old backup stays forgotten too', async () => {
  const user = await createUser();
  const head = { ...JSON.parse((await (await backUp(user)).text()).split('\n')[1]), forgottenWords: [oldWord] };
  await askOf(user)('startRestore', { head });
  await askOf(user)('finishRestore', { head });
  expect(await dumpAfterOldChat(user)).toContain('We went ███████');
});

it('an old tombstone on one moment covers no earlier message', async () => {
  const user = await createUser();
  await user.engine.context.change(({ writes, state }) =>
    writes.put('tombstones', keyedHash(state.profile.hashKey, 'goon'), [
      { at: START, range: WHOLE_MESSAGE, isExact: true },
    ]),
  );
  user.restart();
  await user.chat('a', ['go on']);
  expect(await user.dump()).not.toContain('go on');
  await user.chat('b', ['go on'], { at: START - 1 });
  expect(await user.dump()).toContain('go on');
});

it('an old entry of the sent log loses only the line that is forgotten', async () => {
  const user = await createUser();
  const claims = [await user.add('I like tea'), await user.add('I like team sports')];
  const block = '<memory>\nNotes from my earlier chats.\n[fact] I like team sports\n[fact] I like tea\n</memory>';
  const sent = { owner: 'test:me', space: '', at: START, chat: '', block, hash: '', claims };
  await user.engine.context.change(({ writes }) => writes.put('sent', '1', sent));
  await user.does.forgetMemories({ ids: [claims[0]] });
  expect(await user.store.get('sent', '1')).toMatchObject({ block: block.replace('[fact] I like tea\n', '') });
});

it('an old tombstone leaves the claim that its store kept, there and in its backup', async () => {
  const [user, other] = [await createUser(), await createUser()];
  await user.chat('a', ['my drink is tea', 'my pet is Rex']);
  const old = { at: START + 9000, range: { start: 0, end: 12 }, keepsWords: false };
  await user.engine.context.change(({ state }) =>
    state.tombstones.add(keyedHash(state.profile.hashKey, 'mydrinkistea'), old),
  );
  const file = (await (await backUp(user)).text()).replace(/"version":\d+/, '"version":1');
  await other.chat('b', ['Hello']);
  await restore(other, new Blob([file]));
  user.restart();
  for (const one of [user, other]) {
    await one.does.forgetMemories({ ids: [await one.idOf('Rex')] });
    expect(await one.memories()).toEqual(['active: My drink is tea']);
  }
});
