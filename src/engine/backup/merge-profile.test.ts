import { describe, expect, it } from 'vitest';
import { backUp, restore } from '../../../test/support/backups';
import { placesOf } from '../../../test/support/planted';
import { createUser, START } from '../../../test/support/user';
import { HOUR } from '../../domain/time';

const overview = (user) => user.does.overview({});

async function userWithSpaces() {
  const user = await createUser();
  await user.chat('a', ['my city is Graz']);
  await user.chat('b', ['my pet is Rex'], { account: 'work' });
  await user.chat('c', ['my stack is Rust'], { project: { id: 'p', name: 'Atlas' } });
  await user.does.nameAccount({ owner: 'test:me', name: 'Home' });
  await user.does.changeSpace({ space: 'test:p', name: 'Side job' });
  await user.does.linkAccounts({ owner: 'test:me', other: 'test:work' });
  return user;
}

describe('a store that already has a chat', () => {
  async function restoredInto(ours, theirs) {
    const [user, other] = [await createUser(), await userWithSpaces()];
    await user.chat('new', ['my drink is tea']);
    await user.chat('more', ['Hello'], { project: { id: 'p', name: 'Atlas' } });
    await user.does.changeSettings(ours);
    await other.does.changeSettings(theirs);
    await restore(user, await backUp(other));
    return user;
  }

  it("takes the backup's settings, names and links", async () => {
    const settings = { mode: 'ask', sensitive: 'never', budget: 200, language: 'zh', eagerness: 'reserved' };
    const user = await restoredInto({}, settings);
    expect(await overview(user)).toMatchObject({ settings, spaces: [{ name: 'Side job' }] });
    expect((await overview(user)).owners.find(({ id }) => id === 'test:me').name).toBe('Home');
    expect(await user.recalled('what about pet')).toEqual(['My pet is Rex']);
  });

  it('keeps what the user chose here, unless the backup is stricter', async () => {
    const user = await restoredInto(
      { mode: 'ask', sensitive: 'never', budget: 900 },
      { mode: 'off', sensitive: 'ask', budget: 200 },
    );
    expect((await overview(user)).settings).toMatchObject({ mode: 'off', sensitive: 'never', budget: 900 });
  });

  it.each([null, 365])('keeps its own retention of %s days, although the backup has 30', async (days) => {
    const user = await restoredInto(
      { keepTurnsDays: days, keepArchiveDays: days },
      { keepTurnsDays: 30, keepArchiveDays: 30 },
    );
    expect((await overview(user)).settings).toMatchObject({ keepTurnsDays: days, keepArchiveDays: days });
  });
});

it('an empty store also keeps its stricter setting', async () => {
  const user = await createUser();
  await user.does.changeSettings({ sensitive: 'never' });
  await restore(user, await backUp(await userWithSpaces()));
  expect((await overview(user)).settings.sensitive).toBe('never');
});

it('unlinking applies in the other browser, and an older backup does not link the accounts again', async () => {
  const [user, other] = [await userWithSpaces(), await createUser()];
  const old = await backUp(user);
  await restore(other, old);
  await user.does.unlinkAccount({ owner: 'test:work' });
  await restore(other, await backUp(user));
  await restore(other, old);
  expect(await other.recalled('what about pet')).toEqual([]);
});

it('the name of an erased account or project is removed from both browsers, and does not come back', async () => {
  const [user, other] = [await userWithSpaces(), await userWithSpaces()];
  await user.does.changeSpace({ space: 'test:p', isolated: true });
  const old = await backUp(user);
  await user.does.eraseScope({ owner: 'test:me' });
  await restore(user, old);
  await restore(other, await backUp(user));
  for (const one of [user, other]) expect(await one.dump()).not.toMatch(/Home|Side job/);
});

describe('a message that one browser stored while another was paused', () => {
  async function pausedAndNot(...more) {
    const [paused, other] = [await createUser(), await createUser()];
    await paused.does.changeSettings({ pausedUntil: START + HOUR });
    other.now = START + HOUR / 2;
    const messages = [{ text: 'my pet is Rex', reply: 'Good dog.', at: other.now }];
    await other.chat('a', messages, { title: 'Dogs' });
    paused.now = other.now = START + 2 * HOUR;
    if (more.includes('opened')) await paused.chat('a', messages);
    return [paused, other];
  }

  it.each(['opened', 'not opened'])(
    'is in both after they exchange backups (chat %s in the paused browser)',
    async (how) => {
      for (const order of [
        [0, 1],
        [1, 0],
      ]) {
        const users = await pausedAndNot(how);
        for (const side of order) await restore(users[side], await backUp(users[1 - side]));
        for (const user of users) {
          expect(await user.memories()).toEqual(['active: My pet is Rex']);
          expect(await user.dump()).toMatch(/Dogs.*Good dog/);
        }
      }
    },
  );

  it('stays forgotten once it is forgotten', async () => {
    const [paused, other] = await pausedAndNot('opened');
    const old = await backUp(other);
    await restore(other, await backUp(paused));
    await other.does.removeChat({ chat: 'test:a', reach: 'memories' });
    await restore(paused, await backUp(other));
    await restore(paused, old);
    expect(await placesOf(paused, 'Rex')).toEqual([]);
  });
});
