import { expect, it } from 'vitest';
import { backUp, restore } from '../../../test/support/backups';
import { placesOf } from '../../../test/support/planted';
import { toyModel } from '../../../test/support/toy-model';
import { createUser, placeOf } from '../../../test/support/user';

const forgetWord = (user, word, more = {}) => user.does.forgetWords({ words: [word], spared: [], ...more });
const tracesOf = async (user, word) => (await user.does.findTraces({ words: [word] })).traces.map(({ id }) => id);

it.each([
  ['New York', 'my home is New York', 'my car is a new Skoda from York'],
  ['Mark', 'my boss is Mark', 'my job is marking'],
  ['anna@in.com', 'my mail is Anna@in.com', 'my sister is Anna'],
  ['Jose', 'my friend is José', 'my uncle is Josef'],
  ['José', 'my friend is Jose', 'my uncle is Josef'],
  ["O'Neil", 'my boss is o’neil', 'my friend is Neil'],
  ['Will', 'my son is Will', 'my hobby is willow'],
  ['成都', 'my city is 成都', 'my task is 完成，都好'],
])('forgetting "%s" removes "%s" and keeps "%s"', async (word, gone, kept) => {
  const user = await createUser();
  await user.chat('a', [`Please note that ${gone}`]);
  await user.chat('b', [`Please note that ${kept}`]);
  const ids = [await user.add(gone), await user.add(kept)];
  expect(await tracesOf(user, word)).toEqual([`memory/${ids[0]}`, 'test:a']);
  await forgetWord(user, word);
  expect(await tracesOf(user, word)).toEqual([]);
  expect(await user.memories()).toEqual([`active: ${kept}`]);
  expect(await user.dump()).toContain(`Please note that ${kept}`);
});

it('words erased in only some places stay in the others, and in old chats that arrive later', async () => {
  const [user, other] = [await createUser(), await createUser()];
  await user.chat('a', [{ text: 'my dog is Rex', reply: 'Good Rex.' }]);
  await user.chat('b', ['Is Rex a common name?']);
  await other.add('my vet is for Rex');
  user.wait(1);
  await forgetWord(user, 'Rex', { only: ['test:a'] });
  await restore(user, await backUp(other));
  user.restart(toyModel('2'));
  await user.engine.catchUp();
  expect(await user.memories()).toEqual(['active: My dog is Rex', 'active: my vet is for Rex']);
  expect((await tracesOf(user, 'Rex')).filter((id) => id.startsWith('test:'))).toEqual(['test:b']);
});

it('a word is removed from account and project names in both browsers, and the site does not restore it', async () => {
  const [user, other] = [await createUser(), await createUser()];
  const project = { id: 'p', name: 'Project Falcon' };
  await user.chat('a', ['Hello'], { project });
  await user.does.nameAccount({ owner: 'test:me', name: 'Falcon Ltd' });
  await restore(other, await backUp(user));
  await user.does.undo(await forgetWord(user, 'falcon'));
  expect(await tracesOf(user, 'falcon')).toEqual(['name/test:me', 'name/test:p']);
  await forgetWord(user, 'falcon');
  await user.does.greet({ place: placeOf('a', { project }), health: 'ok' });
  await restore(user, await backUp(other));
  await restore(other, await backUp(user));
  for (const one of [user, other]) expect(await placesOf(one, 'Falcon')).toEqual([]);
});

it('a forgotten word is stored again from a message that the page saw being sent, but not from an old row', async () => {
  const user = await createUser();
  await user.chat('a', ['my dog is Rex']);
  await forgetWord(user, 'Rex');
  user.wait(1);
  const show = (chatId, at) =>
    user.does.capture({
      place: placeOf(chatId),
      url: 'https://chat.test/',
      title: '',
      from: 'tail',
      seenAt: user.now,
      turns: [
        { id: '1', role: 'user', text: 'my dog is Rex', at },
        { id: '2', role: 'assistant', text: 'Good Rex.' },
      ],
    });
  await show('old');
  await show('new', user.now);
  await user.engine.catchUp();
  expect(await user.memories()).toContain('active: My dog is Rex');
  expect((await user.does.findTraces({ words: ['Rex'] })).traces.slice(1)).toMatchObject([
    { id: 'test:new', count: 2 },
  ]);
});
