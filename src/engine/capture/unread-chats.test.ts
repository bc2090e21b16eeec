import { expect, test } from 'vitest';
import { createUser, placeOf } from '../../../test/support/user';

test('a chat is listed for its own account until its JSON is stored, longest waiting first', async () => {
  const user = await createUser();
  for (const id of ['a', 'b', 'c', 'a']) {
    user.wait(1);
    await user.does.noteUnread({ place: placeOf(id) });
  }
  await user.chat('b', ['my pet is Rex'], { from: 'screen' });
  await user.chat('c', ['my city is Graz']);
  user.restart();
  expect(await user.does.listUnread({ place: placeOf('open') })).toEqual(['b', 'a']);
  expect(await user.does.listUnread({ place: placeOf('open', { account: 'other' }) })).toEqual([]);
});

test('a chat that turns out to be private leaves nothing, and one that was deleted on the site keeps its rows', async () => {
  const user = await createUser();
  for (const [id, text, reason] of [
    ['secret', 'my city is Graz', 'private'],
    ['deleted', 'my pet is Rex', 'unavailable'],
  ]) {
    await user.does.noteUnread({ place: placeOf(id) });
    await user.chat(id, [text], { from: 'screen' });
    await user.does.skipChat({ place: placeOf(id), reason });
  }
  expect(await user.does.listUnread({ place: placeOf() })).toEqual([]);
  expect(await user.memories()).toEqual([expect.stringContaining('Rex')]);
  expect(await user.dump()).not.toMatch(/Graz|test:secret/);
});

test('a message from a forgotten hour is not stored when its chat is fetched later', async () => {
  const user = await createUser();
  const at = user.now - 60_000;
  await user.does.noteUnread({ place: placeOf('a') });
  await user.does.forgetLastHour({});
  user.wait(1);
  await user.chat('a', ['my city is Graz'], { at });
  expect(await user.dump()).not.toContain('Graz');
  expect(await user.does.listUnread({ place: placeOf() })).toEqual([]);
});
