import { describe, expect, it } from 'vitest';
import { createUser, START } from '../../../test/support/user';

describe('forgetting', () => {
  it('also removes earlier versions, the quoted words and the sent log entry', async () => {
    const user = await createUser();
    await user.chat('a', ['my city is Graz. my cat is Tom']);
    user.wait(1);
    await user.chat('b', ['my city is Porto']);
    await user.send('what about city');
    await user.does.forgetMemories({ ids: [await user.idOf('Porto')] });
    expect(await user.memories()).toEqual(['active: My cat is Tom']);
    expect(await user.dump()).not.toMatch(/Graz|Porto/);
  });

  it('still applies when the chat is reopened or copied, but not when the user says it again', async () => {
    const user = await createUser();
    await user.chat('a', ['my city is Graz']);
    await user.does.forgetMemories({ ids: [await user.idOf('Graz')] });
    user.wait(1);
    user.restart();
    await user.chat('a', ['my city is Graz'], { at: START });
    await user.chat('copy', ['my  city is *Graz*'], { at: START });
    await user.chat('seen', ['my city is Graz'], { from: 'screen' });
    expect(await user.dump()).not.toContain('Graz');
    await user.chat('fresh', ['my city is Graz']);
    expect(await user.memories()).toEqual(['active: My city is Graz']);
  });

  it('follows a request in a chat, and forgets only what was named', async () => {
    const user = await createUser();
    await user.chat('a', ['my city is Graz. my cat is Tom']);
    user.wait(1);
    await user.chat('b', ['forget my cat Tom']);
    expect(await user.memories()).toEqual(['active: My city is Graz']);
    expect(await user.dump()).not.toContain('Tom');
  });

  it('applies "forget that" to the previous message', async () => {
    const user = await createUser();
    await user.chat('a', ['my cat is Tom', 'my city is Graz', 'forget that']);
    expect(await user.memories()).toEqual(['active: My cat is Tom']);
  });

  it('erases everything, consent included', async () => {
    const user = await createUser();
    await user.chat('a', ['my cat is Tom']);
    await user.does.eraseEverything({});
    expect(JSON.parse(await user.dump()).flat()).toEqual([]);
    expect((await user.does.overview({})).settings.consented).toBe(false);
  });
});
