import { range } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { createUser } from '../../test/support/user';

describe('a safety fact that passes the gate', () => {
  it('goes although it differs from another in one word only', async () => {
    const user = await createUser();
    const allergies = ['eggs', 'peanuts'].map((food) => `my son Tom gets a severe allergic reaction from raw ${food}`);
    for (const text of allergies) await user.add(text);
    expect((await user.recalled('what about son')).toSorted()).toEqual(allergies);
  });

  it('goes although it is pinned, and older pins would fill the block', async () => {
    const user = await createUser();
    const ids = [];
    for (const text of [...range(8).map((n) => `my thing${n} is here`), 'my illness is asthma']) {
      ids.push(await user.add(text));
      user.wait(1);
    }
    await user.does.markMemories({ ids, mark: 'pin' });
    expect(await user.recalled('what about illness')).toContain('my illness is asthma');
  });
});
