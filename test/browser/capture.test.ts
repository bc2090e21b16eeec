import { delay } from 'es-toolkit';
import { expect, test } from 'vitest';
import { PERSONAL } from '../../src/domain/scope';
import { until } from '../harness';
import { claudeStandIn } from '../stand-in/claude';
import { GRAZ, inEachBrowser, REX } from './session';

inEachBrowser(claudeStandIn, (session) => {
  const warns = async () => {
    await until('the warning', async () => (await session.describeTab()).health === 'site-changed');
    await until('the badge', () => session.badge());
  };

  test('a long chat is stored whole although few rows are rendered, without text that the site added', async () => {
    const prompts = Array.from({ length: 100 }, (_, index) => `What is ${index} squared?`);
    const tab = await session.open(session.site.seed(prompts.with(40, GRAZ)));
    await expect.poll(() => tab.page.$$('[role=article]')).toHaveLength(12);
    await session.learns('Graz');
    const stored = await session.storedText();
    expect(prompts.filter((prompt) => !stored.includes(prompt))).toEqual([prompts[40]]);
    expect(stored).not.toMatch(/ferrets|lighthouse|Weighing/);
  });

  test.for([
    { reply: 'instant', json: 'lagging' },
    { reply: 'empty', frontEnd: 'legacy' },
    { reply: 'paused', streamingAttribute: false },
  ])('a later turn is captured with %o', async (switches) => {
    Object.assign(session.site.switches, switches);
    const tab = await session.open(session.site.seed(['Hello']));
    await tab.say(GRAZ);
    await session.learns('Graz');
    expect(await session.describeTab()).toMatchObject({ health: 'ok' });
  });

  test('a turn is captured when the user stops its reply or leaves the chat', async () => {
    session.site.switches.reply = 'endless';
    const tab = await session.open(session.site.seed(['Hello']));
    await tab.type(GRAZ);
    await tab.page.keyboard.press('Enter');
    await until('the reply', () => tab.has('[data-is-streaming=true]'));
    await tab.click(session.site.controls.stop);
    await session.learns('Graz');

    await tab.type(REX);
    await tab.page.keyboard.press('Enter');
    await until('the reply', () => tab.has('[data-is-streaming=true]'));
    await tab.click('a[href="/new"]');
    await session.stores('Rex');
    expect(session.site.sent).toHaveLength(2);
  });

  test.for([
    { json: 403, frontEnd: 'merged' },
    { json: 'html', frontEnd: 'legacy' },
  ])('with %o, the rendered rows are used until the site’s JSON replaces them', async (switches) => {
    Object.assign(session.site.switches, switches);
    const tab = await session.open();
    await tab.say(GRAZ);
    await session.learns('Graz');
    expect((await session.describeTab()).place.project).toBe('none');
    const stored = await session.storedText();
    expect(stored).toContain('every reply is the same');
    expect(stored).not.toMatch(/You said|Claude responded|Thought for|Retry/);

    session.site.switches.json = 'ok';
    await tab.say(REX);
    await session.stores('Rex');
    await session.learns('Graz');
    const aboutGraz = async () =>
      (await session.rig.ask('listMemories', { offset: 0, limit: 10 })).rows.filter(({ text }) =>
        text.includes('Graz'),
      );
    await expect.poll(aboutGraz).toMatchObject([{ space: PERSONAL }]);
  });

  test('dictating for a long time does not trigger the missing-composer warning', async () => {
    const tab = await session.open();
    await tab.click('.dictate');
    await delay(9000);
    expect(await tab.has('[data-testid=chat-input][contenteditable=false]')).toBe(true);
    expect(await session.describeTab()).toMatchObject({ health: 'ok' });
  });

  test('a message over the size limit is skipped with a notice, and the chat is fetched once', async () => {
    const tab = await session.open(session.site.seed(['long '.repeat(400_001), ...Array(12).fill('Hello'), GRAZ]));
    await tab.overlayShows('It is over 2 million characters');
    await session.learns('Graz');
    expect(await session.chats()).toEqual([['', ...Array(12).fill('Hello'), GRAZ]]);
    expect(session.site.apiRequests).toHaveLength(1);
  });

  test('JSON in an unknown format triggers the warning, and valid JSON clears it', async () => {
    session.site.switches.json = 'unknown-shape';
    const tab = await session.open(session.site.seed(['Hello']));
    await warns();
    session.site.switches.json = 'ok';
    await tab.say('Hello again');
    await until('the badge to clear', async () => !(await session.badge()));
    expect(await session.describeTab()).toMatchObject({ health: 'ok' });
  });
});
