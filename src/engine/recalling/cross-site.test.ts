import { expect, it } from 'vitest';
import { createUser, placeOf } from '../../../test/support/user';

const [claude, chatgpt, gemini] = ['claude', 'chatgpt', 'gemini'].map((site) => placeOf(undefined, { site }));

async function linkedUser() {
  const user = await createUser();
  await user.chat('a', ['my illness is diabetes', 'my pet is Miso'], { site: 'claude' });
  await user.does.markMemories({ ids: (await user.rows()).map(({ id }) => id), mark: 'pin' });
  for (const place of [chatgpt, gemini]) {
    await user.does.greet({ place, health: 'ok' });
    await user.does.linkAccounts({ owner: 'claude:me', other: `${place.site}:me` });
  }
  return user;
}

const asking = async (user, place) => (await user.items('Hello', undefined, place)).filter(({ ask }) => ask);

it('asks for consent only for a sensitive memory, and only on another site', async () => {
  const user = await linkedUser();
  expect(await asking(user, claude)).toEqual([]);
  expect(await user.recalled('Hello', undefined, chatgpt)).toHaveLength(2);
  expect(await asking(user, chatgpt)).toMatchObject([
    { text: expect.stringContaining('diabetes'), learnedOn: 'claude' },
  ]);
});

it('applies a consent only to that site and that text', async () => {
  const user = await linkedUser();
  const [{ id }] = await asking(user, chatgpt);
  await user.does.recordSent({ place: chatgpt, block: 'A block', items: [{ id, byHand: false }] });
  user.restart();
  expect(await asking(user, chatgpt)).toEqual([]);
  expect(await asking(user, gemini)).toHaveLength(1);
  await user.does.editMemory({ id, text: 'my illness is diabetes and asthma' });
  expect(await asking(user, chatgpt)).toMatchObject([{ learnedOn: 'claude' }]);
});
