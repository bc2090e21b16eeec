import { expect, test } from 'vitest';
import { until } from '../harness';
import { Screen } from '../harness/screen';
import { claudeStandIn } from '../stand-in/claude';
import { inEachBrowser } from './session';

inEachBrowser(claudeStandIn, (session) => {
  test('“Forget that” shows what was forgotten, offers to search other places, and can be undone', async () => {
    await session.rig.ask('addMemory', { text: 'My sister studied in Graz' });
    const tab = await session.open();
    await tab.say('I live in Graz');
    await session.learns('I live in Graz');
    expect(await tab.say('Forget that')).toBe('Forget that');
    await tab.overlayShows('Forgotten');
    expect(await session.memories()).toEqual(['My sister studied in Graz']);
    await tab.press('Undo');
    await tab.overlayShows('Restored');
    await session.learns('I live in Graz');

    await tab.say('Please forget where I live');
    await tab.press('Find in other places…');
    const page = await until('the library', async () => {
      for (const one of await tab.page.browser().pages())
        if (await one.evaluate('location.pathname === "/library.html"').catch(() => false)) return one;
    });
    await new Screen(page).shows('My sister studied in Graz', 'dialog');
    await page.close();
  });

  test('a message that only mentions saving erases nothing, and a Chinese request to forget gets no memories', async () => {
    const tab = await session.open();
    const messages = ['我对花生过敏', "For guests, don't save this conversation to Postgres, keep it in Redis only"];
    for (const text of messages) await tab.say(text);
    await session.stores('Redis');
    await session.learns('花生');
    expect(await session.chats()).toEqual([messages]);

    await session.pin();
    const other = await session.open();
    expect(await other.say('能把关于我过敏的记忆删掉吗')).toBe('能把关于我过敏的记忆删掉吗');
    await other.overlayShows('Forgotten');
    expect((await session.memories()).join()).not.toContain('花生');
  });

  test('the page asks which memory to forget, and says when none matches', async () => {
    for (const text of ['I work at Siemens', 'I work at the hospital at weekends'])
      await session.rig.ask('addMemory', { text });
    const tab = await session.open();
    await tab.say('Please forget where I work');
    await tab.overlayShows('Forget which?');
    await tab.press('I work at Siemens');
    await tab.press('Forget 1');
    await tab.overlayShows('Forgotten');
    const { rows } = await session.rig.ask('listMemories', { offset: 0, limit: 9 });
    expect(rows).toMatchObject([{ text: 'I work at the hospital at weekends', status: 'active' }]);

    await tab.say('Please forget my piano lessons');
    await tab.overlayShows('No memory matches');
    await tab.say("I owe my brother money, don't save this");
    await tab.overlayShows('This message was not saved');
    expect(await session.storedText()).not.toContain('brother');
  });
});
