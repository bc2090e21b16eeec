// Forgetting a message that was only read from the page, before the site's copy gives it another time.
import { describe, expect, it } from 'vitest';
import { placesOf } from '../../../test/support/planted';
import { carry, pairUp } from '../../../test/support/records';
import { createUser, placeOf, START } from '../../../test/support/user';
import { DAY, HOUR, UNDO_MS } from '../../domain/time';

const OPENING = { id: 'first', text: 'Hello', at: START - 9 * DAY };
const MESSAGE = { id: 'second', text: 'my pet is Rex', reply: 'Noted.', at: START };
const LATER = { id: 'third', text: 'my pet is Rex', at: START + HOUR };

/** The row is dated by a clock that is off by `skew`. */
async function userWithRow(skew, message = MESSAGE) {
  const user = await createUser();
  user.now += skew;
  await user.chat('a', [OPENING]);
  await user.chat('a', [{ ...message, id: 'row' }], { from: 'screen' });
  user.now += 60_000;
  return user;
}

const removeChat = (user) => user.does.removeChat({ chat: 'test:a', reach: 'memories' });
const forgetWord = (user) => user.does.forgetWords({ words: ['Rex'], spared: [] });

describe.each([
  ['its memory', (user) => user.forget('Rex')],
  ['its word', forgetWord],
  ['its chat', removeChat],
])('forgetting %s with a clock that is behind', (_, forget) => {
  it("covers the site's copy of a row, but not the same message sent again", async () => {
    const user = await userWithRow(-3 * DAY);
    await forget(user);
    await user.chat('a', [OPENING, MESSAGE]);
    expect(await placesOf(user, 'Rex')).toEqual([]);
    await user.chat('a', [OPENING, MESSAGE, LATER]);
    expect(await user.memories()).toEqual(['active: My pet is Rex']);
  });

  it.each(['before', 'after'])("covers the site's copy that another browser stores %s it syncs", async (when) => {
    const [user, other] = [await userWithRow(-3 * DAY), await createUser()];
    await pairUp(user, other);
    await forget(user);
    user.now += UNDO_MS;
    if (when === 'before') await other.chat('a', [OPENING, MESSAGE]);
    await carry(user, other, { chats: false, sent: false });
    if (when === 'after') await other.chat('a', [OPENING, MESSAGE]);
    expect(await placesOf(other, 'Rex')).toEqual([]);
  });

  it('can be undone', async () => {
    const user = await userWithRow(-3 * DAY);
    await user.does.undo(await forget(user));
    await user.chat('a', [OPENING, MESSAGE]);
    expect(await user.memories()).toEqual(['active: My pet is Rex']);
  });
});

it("a word forgotten in a row's reply stays out of the site's differently worded reply", async () => {
  const message = { ...MESSAGE, text: 'Suggest a name for a dog', reply: 'Rex.' };
  const user = await userWithRow(-3 * DAY, message);
  await forgetWord(user);
  await user.chat('a', [OPENING, { ...message, reply: 'How about **Rex**?' }]);
  expect(await placesOf(user, 'Rex')).toEqual([]);
});

it('removing a chat covers a short message that the site dates just after the page saw it being sent', async () => {
  const user = await createUser();
  const turns = [{ id: 'row', role: 'user', text: 'Is Rex ill?', at: START - 200 }];
  await user.does.capture({
    place: placeOf('a'),
    url: 'https://chat.test/a',
    title: '',
    turns,
    from: 'screen',
    seenAt: 0,
  });
  user.now += 60_000;
  await removeChat(user);
  await user.chat('a', [{ text: 'Is Rex ill?', at: START }]);
  expect(await placesOf(user, 'Rex')).toEqual([]);
});

it('a row from a browser whose clock is ahead does not make the removal of its chat block new messages', async () => {
  const [fast, user] = [await userWithRow(2 * DAY), await createUser()];
  await pairUp(fast, user);
  await carry(fast, user);
  user.now += 60_000;
  await removeChat(user);
  user.now += 2 * HOUR;
  await user.chat('a', [OPENING, MESSAGE, { ...LATER, text: 'my city is Graz' }]);
  await carry(user, fast);
  for (const one of [user, fast]) {
    expect(await one.memories()).toEqual(['active: My city is Graz']);
    expect(await placesOf(one, 'Rex')).toEqual([]);
  }
});

it('forgetting a row keeps an older message with the same words, which the page had not shown', async () => {
  const user = await createUser();
  await user.chat('a', [{ id: 'row', text: 'go on' }], { from: 'screen' });
  user.now += 60_000;
  await user.does.forgetLastHour({});
  await user.chat('a', [
    { text: 'go on', reply: 'Long ago.', at: START - DAY },
    { text: 'go on', reply: 'Just now.', at: START },
  ]);
  expect((await user.dump()).match(/Long ago|Just now/g)).toEqual(['Long ago']);
});
