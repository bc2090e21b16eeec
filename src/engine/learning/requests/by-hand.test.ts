import { describe, expect, it } from 'vitest';
import { backUp, restore } from '../../../../test/support/backups';
import { importChats } from '../../../../test/support/planted';
import { widerReader } from '../../../../test/support/toy-model';
import { createUser, START } from '../../../../test/support/user';

const OLDER = { text: 'my city is Graz, you know', at: START - 9e8 };
const questionsOf = async (user) =>
  (await user.does.listReview({ offset: 0, limit: 9 })).rows.map(({ type, memory }) => `${type}: ${memory.text}`);

async function forgotGraz() {
  const user = await createUser();
  await user.chat('a', ['my city is Graz']);
  user.wait(1);
  return { user, forgotten: await user.does.forgetMemories({ ids: [await user.idOf('Graz')] }) };
}

describe('a fact that was forgotten by hand and returns in other words', () => {
  it('waits in Review when an import brings it, and is sent once the user keeps it', async () => {
    const { user } = await forgotGraz();
    await importChats(user, [{ chatId: 'old', messages: [OLDER, { text: 'my pet is Rex', at: OLDER.at + 1 }] }]);
    await user.engine.catchUp();
    expect(await questionsOf(user)).toEqual(['forget: My city is Graz, you know']);
    expect(await user.recalled('what about city')).toEqual([]);
    await user.does.markMemories({ ids: [await user.idOf('Graz')], mark: 'approve' });
    await restore(user, await backUp(user));
    expect(await user.recalled('what about city')).toContain('My city is Graz, you know');
  });

  it('waits in both browsers when the other browser had learned it', async () => {
    const [{ user }, other] = [await forgotGraz(), await createUser()];
    await other.chat('b', [OLDER]);
    const files = [await backUp(other), await backUp(user)];
    for (const [i, one] of [user, other].entries()) {
      await restore(one, files[i]);
      expect(await questionsOf(one)).toEqual(['forget: My city is Graz, you know']);
    }
  });

  it('waits too when it was forgotten in a browser that knew no account', async () => {
    const [user, other] = [await createUser(), await createUser()];
    await user.does.forgetMemories({ ids: [await user.add('my city is Graz', { owner: undefined })] });
    await other.chat('b', [OLDER]);
    await restore(other, await backUp(user));
    expect(await questionsOf(other)).toEqual(['forget: My city is Graz, you know']);
  });

  it('is not held when it is said again, or when the forgetting is undone', async () => {
    const [fresh, undone] = [await forgotGraz(), await forgotGraz()];
    fresh.user.wait(1);
    await fresh.user.chat('b', [OLDER.text]);
    await undone.user.chat('b', [OLDER]);
    await undone.user.does.undo(undone.forgotten);
    for (const { user } of [fresh, undone]) {
      await restore(user, await backUp(user));
      expect(await user.recalled('what about city')).toHaveLength(1);
    }
  });
});

it('a similar memory that the user left alone is never held, after an upgrade or in another browser', async () => {
  const [user, other] = [await createUser(), await createUser()];
  await user.chat('a', ['my pet is Rex. my pet is Tom']);
  user.wait(1);
  await user.does.forgetMemories({ ids: [await user.idOf('Rex')] });
  user.restart(widerReader('1b'));
  await user.engine.catchUp();
  await restore(other, await backUp(user));
  await restore(user, await backUp(other));
  for (const one of [user, other]) expect(await one.memories()).toEqual(['active: My pet is Tom']);
});
