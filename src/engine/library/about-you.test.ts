import { expect, it } from 'vitest';
import { createUser } from '../../../test/support/user';

const textsOf = (rows) => rows.map(({ text }) => text);

it("lists one account's current memories by section, without mentions or a project's", async () => {
  const user = await createUser();
  await user.chat('a', ['my city is Graz. my illness is asthma. maybe my boat is red']);
  await user.chat('b', ['my desk is oak'], { account: 'work' });
  await user.chat('c', ['my stack is Rust'], { project: { id: 'shop', name: 'Shop' } });
  user.wait(1);
  await user.chat('d', ['my city is Porto']);
  const { sections, subjects } = await user.does.aboutYou({ owner: 'test:me' });
  expect(sections.map(({ name, rows }) => [name, textsOf(rows)])).toEqual([
    ['health', ['My illness is asthma']],
    ['tastes', ['My city is Porto']],
  ]);
  expect(subjects.map(({ name, facts }) => [name, textsOf(facts)])).toEqual([['Shop', ['My stack is Rust']]]);
});

it('makes a subject of a name only once a second chat has it', async () => {
  const user = await createUser();
  const subjects = async () => (await user.does.aboutYou({ owner: 'test:me' })).subjects.map(({ name }) => name);
  await user.chat('a', ['my boat is Luna']);
  expect(await subjects()).toEqual([]);
  await user.chat('b', ['my mooring is cheap for Luna']);
  expect(await subjects()).toEqual(['Luna']);
});

it('lists what is coming up, soonest first, until it is over', async () => {
  const user = await createUser();
  const upcoming = async () => textsOf((await user.does.aboutYou({ owner: 'test:me' })).upcoming);
  await user.chat('a', ['my exam is on 10 July 2026. my trip is on 10 May 2026']);
  expect(await upcoming()).toEqual(['My trip is on 10 May 2026', 'My exam is on 10 July 2026']);
  user.wait(72);
  expect(await upcoming()).toEqual(['My exam is on 10 July 2026']);
});
