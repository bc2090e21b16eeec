import { range } from 'es-toolkit';
import { expect, it } from 'vitest';
import { toyModel } from '../../../test/support/toy-model';
import { createUser } from '../../../test/support/user';
import { VIEWS } from '../../domain/model';
import { createBlockSizer } from '../../recall/block-size';

/** A message that starts with a view's name asks for it. */
function createViewer() {
  const toy = toyModel();
  const embed = async (texts) =>
    (await toy.embed(texts)).map((one, i) => ({ ...one, view: VIEWS.find((view) => texts[i].startsWith(view)) }));
  return createUser({ ...toy, embed });
}

it('the profile takes up to twice the size setting, and starts with what matters most', async () => {
  const user = await createViewer();
  await user.does.changeSettings({ budget: 200 });
  await user.add('my illness is asthma');
  for (const n of range(40)) await user.add(`my thing${n} is word${n}`);
  const items = await user.items('profile of me');
  expect(items[0]).toMatchObject({ text: 'my illness is asthma' });
  expect(items.at(-1).why).toEqual({ type: 'profile' });
  const tokens = createBlockSizer('profile of me')(items);
  expect(tokens).toBeGreaterThan(200);
  expect(tokens).toBeLessThanOrEqual(400);
});

it('the profile holds nothing outdated, restricted, or of another account or project', async () => {
  const user = await createViewer();
  await user.chat('a', ['my city is Graz. my boat is Luna']);
  await user.chat('b', ['my desk is oak'], { account: 'work' });
  await user.chat('c', ['my stack is Rust'], { project: { id: 'shop', name: 'Shop' } });
  user.wait(1);
  await user.chat('d', ['my city is Porto']);
  await user.does.setSending({ id: await user.idOf('Luna'), rule: 'never' });
  expect(await user.recalled('profile of me')).toEqual(['My city is Porto']);
});

it('a subject brings what else was said in its chat', async () => {
  const user = await createViewer();
  await user.does.changeSettings({ eagerness: 'reserved' });
  await user.chat('a', ['my boat is Luna', 'my harbour is Kiel']);
  await user.chat('b', ['my cat is Tom']);
  expect(await user.recalled('what about boat')).toEqual(['My boat is Luna']);
  expect(await user.recalled('subject: what about boat')).toEqual(['My boat is Luna', 'My harbour is Kiel']);
});

it('a period brings what is planned for it, or what was said in it', async () => {
  const user = await createViewer();
  await user.chat('a', ['my trip is on 10 May 2026. my exam is on 10 July 2026']);
  user.wait(20);
  await user.chat('b', ['my cat is Tom']);
  user.wait(1);
  expect(await user.recalled('period: what is coming up in May?')).toEqual(['My trip is on 10 May 2026']);
  expect(await user.recalled('period: what did I say yesterday?')).toEqual(['My cat is Tom']);
});
