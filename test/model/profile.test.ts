// Tests "What do you know about me?" with the real engine and model.
import { expect, it } from 'vitest';
import { loadNodeModel } from '../../tools/node-model';
import { createUser } from '../support/user';

it('the profile has the basic facts about the user, even after many newer memories', async () => {
  const user = await createUser(await loadNodeModel());
  await user.does.changeSettings({ budget: 100 });
  const basics = ['My name is Ottilie', 'I work as a harbour pilot', 'I live in Bremerhaven', 'My son Jasper is six'];
  const details = [
    'I was born on a leap day',
    'Our street floods every spring',
    'I am learning to read Braille',
    'My locker at work is number 14',
    'The staff canteen closes at two',
    'School photos are taken in May',
    'My aunt collects thimbles',
    'I drink rooibos in the evening',
    'My bicycle has a dynamo',
    'I sleep with the window open',
  ];
  for (const text of [...basics, ...details]) {
    await user.add(text);
    user.wait(1);
  }
  expect(await user.recalled('what do you know about me?')).toEqual(expect.arrayContaining(basics));
});
