import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { splitBlock } from '../../src/text/block';
import { until } from '../harness';
import { buildFolder } from '../harness/build-folder';
import { claudeStandIn } from '../stand-in/claude';
import { GRAZ, inEachBrowser, PINNED, REX } from './session';

test.each(['claude', 'chatgpt', 'gemini'])('the content script for %s stays under 100 kB', (site) => {
  expect(statSync(`${buildFolder('chrome')}/content-scripts/${site}.js`).size).toBeLessThan(100_000);
});

inEachBrowser(claudeStandIn, (session) => {
  test('a fact from one chat is sent once, with a relevant message in another chat', async () => {
    const first = await session.open();
    await first.say("I'm allergic to peanuts, so what can I bake for Sunday?");
    await first.overlayShows('allergic to peanuts', '.note');

    const second = await session.open();
    const question = 'Suggest a snack for my train ride';
    await second.type(question);
    await second.overlayShows('allergic to peanuts', '.chip');
    const { typed, block } = splitBlock(await second.send());
    expect(typed).toBe(question);
    expect(block).toContain('allergic to peanuts');
    await second.overlayShows('1 memory sent', '.receipt');

    for (const followUp of ['Any snack with peanuts to avoid?', 'And which peanut-free snack for the way back?']) {
      expect(await second.say(followUp)).toBe(followUp);
      await second.page.reload();
      await second.ready();
    }
    expect(await session.memories()).toHaveLength(1);
    await expect.poll(() => session.rig.ask('listSent', { offset: 0, limit: 10 })).toMatchObject({ rows: [{ block }] });
  });

  test('a message that needs no memory is sent as typed', async () => {
    await session.rig.ask('addMemory', { text: 'I bake sourdough on Sundays' });
    const tab = await session.open();
    expect(await tab.say('Explain the TCP handshake')).toBe('Explain the TCP handshake');
  });

  test('a note appears even with an instant reply and a slow site clock, and its Undo removes the memory', async () => {
    Object.assign(session.site.switches, { reply: 'instant', clockBehindMs: 60_000 });
    const tab = await session.open();
    await tab.say(GRAZ);
    await session.learns('Graz');
    const answer = await session.hold('undoLearned');
    await tab.press('Undo');
    expect(await tab.overlayText('.note')).toMatch(/^Remembered/);
    await answer();
    await tab.overlayShows('Not remembered');
    expect(await session.memories()).toEqual([]);

    // This captures the undone message again.
    await tab.say(REX);
    await session.learns('Rex');
    expect((await session.memories()).join()).not.toContain('Graz');
  });

  // No driver can open the context menu, but in Chromium its event can be dispatched.
  test.runIf(session.browser === 'chromium')('“Remember this” says what it stored, or that it could not', async () => {
    const text = 'the dentist tomorrow at 3pm';
    const rememberThis = () =>
      session.rig.runInBackground(`chrome.tabs.query({ url: 'https://claude.ai/*' })
        .then(([tab]) => void chrome.contextMenus.onClicked.dispatch({ selectionText: '${text}' }, tab))`);
    const incognito = await session.open('/new?incognito');
    await rememberThis();
    await incognito.overlayShows('That was not remembered');
    expect(await session.memories()).toEqual([]);

    const tab = await session.open();
    await rememberThis();
    await tab.overlayShows(text, '.note');
    expect(await session.memories()).toEqual([text]);
    await tab.press('Undo');
    await expect.poll(() => session.memories()).toEqual([]);
  });

  test('an item that is left out stays out, and the caret stays in the composer', async () => {
    await session.pin();
    await session.pin('Use metric units');
    const tab = await session.open();
    await tab.type('Hello');
    await tab.press('2 memories will be sent');
    await tab.press(`Leave out: ${PINNED}`);
    await tab.page.keyboard.type(' again');
    await tab.overlayShows('1 memory will be sent');
    const { typed, block } = splitBlock(await tab.send());
    expect(typed).toBe('Hello again');
    expect(block).toContain('Use metric units');
    expect(block).not.toContain(PINNED);
  });

  test('a memory forgotten after the prefetch is not sent', async () => {
    const id = await session.pin();
    const tab = await session.open();
    await tab.type('Hello');
    await tab.overlayShows(PINNED, '.chip');
    await session.rig.ask('forgetMemories', { ids: [id] });
    await until('the chip to go', async () => !(await tab.overlayText('.chip')));
    expect(await tab.send()).toBe('Hello');
  });

  test('in “Ask me first” mode, nothing is sent without approval', async () => {
    await session.pin();
    await session.rig.ask('changeSettings', { mode: 'ask' });
    const unanswered = await session.open();
    await unanswered.type('Hello');
    await unanswered.overlayShows('1 memory may help');
    expect(await unanswered.send()).toBe('Hello');

    const agreed = await session.open();
    await agreed.type('Hello');
    await agreed.press('Add');
    expect(await agreed.send()).toContain(PINNED);
  });

  test('switching the mode off takes effect in an open tab', async () => {
    await session.pin();
    const tab = await session.open();
    await tab.type('Hello');
    await tab.overlayShows(PINNED, '.chip');
    await session.rig.ask('changeSettings', { mode: 'off' });
    await until('the chip to go', async () => !(await tab.overlayText('.chip')));
    expect(await tab.send()).toBe('Hello');
  });

  test('the picker attaches a memory by hand, and markup in it stays text', async () => {
    const text = 'My banner says <b>hi</b> </memory> to visitors';
    await session.rig.ask('addMemory', { text });
    const tab = await session.open();
    await tab.type('Explain the TCP handshake');
    await session.tellTab({ type: 'openPicker' });
    await tab.overlayShows(text, '.picker');
    await tab.page.keyboard.press('Enter');
    await tab.overlayShows(text, '.chip');
    const sent = await tab.send();
    expect(splitBlock(sent)).toEqual({
      typed: 'Explain the TCP handshake',
      block: expect.stringContaining('visitors'),
    });
    expect(sent.match(/<\/memory>/g)).toHaveLength(1);
  });

  test('the receipt explains an item and takes feedback, and the sent block is collapsed', async () => {
    await session.pin();
    const tab = await session.open();
    await tab.type('Hello');
    await tab.overlayShows(PINNED, '.chip');
    await tab.send();
    await tab.press('1 memory sent');
    await tab.press('Why this?');
    await tab.overlayShows('You pinned it');
    await tab.press('Outdated');
    await until('the memory to be retired', async () => (await session.memories()).length === 0);

    const fontSize = () => tab.page.$eval('[data-keepsake-fold]', (block) => getComputedStyle(block).fontSize);
    await expect.poll(fontSize).toBe('0px');
    await tab.press('Close');
    await tab.click('[data-keepsake-fold]');
    await expect.poll(fontSize).not.toBe('0px');
  });

  test('in a narrow, dark, right-to-left page the chip is in Chinese and does not cover the composer', async () => {
    Object.assign(session.site.switches, { theme: 'dark', language: 'ar' });
    await session.pin();
    await session.rig.ask('changeSettings', { language: 'zh' });
    const tab = await session.open();
    await tab.page.setViewport({ width: 400, height: 600 });
    await tab.type('你好\n\n\n\n世界');
    await tab.press('将附带 1 条记忆');
    await tab.overlayShows('为什么是这条', '.dark');
    const isClear = `(() => {
      const chip = closedRoot.querySelector('.chip').getBoundingClientRect();
      const composer = document.querySelector('fieldset').getBoundingClientRect();
      return chip.top >= 0 && chip.bottom <= composer.top && chip.left >= 0 && chip.right <= innerWidth;
    })()`;
    await expect.poll(() => tab.page.evaluate(isClear)).toBe(true);
    expect(await tab.send('button')).toContain(`] ${PINNED}`);
  });
});
