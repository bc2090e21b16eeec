import { expect, test } from 'vitest';
import { splitBlock } from '../../src/text/block';
import { until } from '../harness';
import { claudeStandIn } from '../stand-in/claude';
import { AWKWARD, deferred, GRAZ, inEachBrowser, PINNED } from './session';

inEachBrowser(claudeStandIn, (session) => {
  test('an empty first paragraph that the editor adds does not change the message', async () => {
    session.site.switches.strayParagraph = true;
    const tab = await session.drafted(AWKWARD);
    const sent = await tab.send();
    expect(sent).toBe(`${AWKWARD}\n\n${splitBlock(sent).block}`);
    expect(splitBlock(sent).block.split('\n')).toHaveLength(4);
    expect(session.sentTexts).toHaveLength(1);
  });

  test.for([
    ['a list', 'Compare:\n- tea\ncoffee', 'Compare:\n- tea\n- coffee'],
    ['a code block', 'Fix:\n``` run()', 'Fix:\n```\nrun()\n```'],
  ])('the block is added outside %s at the end of the draft', async ([, keys, expected]) => {
    const sent = await (await session.drafted(keys)).send();
    expect(sent).toBe(`${expected}\n\n${splitBlock(sent).block}`);
  });

  test('a message sent right after typing gets its memories or a notice, in a new chat and an old one', async () => {
    await session.rig.ask('addMemory', { text: "I'm allergic to peanuts" });
    const question = 'Is satay sauce made with peanuts? Can I eat it?';
    for (const [by, path] of [['enter'], ['button', session.site.seed(['Hello'])]]) {
      const tab = await session.open(path);
      await tab.type(question);
      const { typed, block } = splitBlock(await tab.send(by));
      expect(typed).toBe(question);
      await tab.overlayShows(block?.includes('allergic') ? '1 memory sent' : 'not ready in time');
    }
  });

  test('with the background stopped, each of five tabs sends once, with the memory or a notice', async () => {
    await session.pin();
    const drafts = ['One', 'Two', 'Three', 'Four', 'Five'];
    for (const _ of drafts) session.tabs.push(await session.rig.openChat());
    await session.rig.killBackground();
    for (const [index, tab] of session.tabs.entries()) {
      const { block } = splitBlock(await tab.say(drafts[index]));
      await tab.overlayShows(block ? '1 memory sent' : 'not ready in time');
    }
    expect(session.sentTexts.map((text) => splitBlock(text).typed)).toEqual(drafts);
    expect(session.sentTexts.at(-1)).toContain(PINNED);
  });

  test('when recall never replies, the message is sent without memories and the page says so', async () => {
    await session.pin();
    const tab = await session.open();
    await session.holdRecall();
    expect(await tab.say('Hello')).toBe('Hello');
    await tab.overlayShows('Sent without memories. Keepsake was not ready in time.');
  });

  test('when the Send button lags, the message is sent once and text typed after Enter stays in order', async () => {
    const tab = await session.drafted('What shall I cook tonight?');
    const { send } = session.site.controls;
    await tab.page.$eval(`${send}:enabled`, (button) => {
      button.ariaDisabled = 'true';
      addEventListener('input', () => setTimeout(() => (button.ariaDisabled = null), 600), { once: true });
    });
    await tab.sentBy(() => tab.page.keyboard.type('\nand for dessertt', { delay: 50 }));
    await tab.page.keyboard.press('Backspace');
    await expect.poll(() => tab.draft()).toBe('and for dessert');
    expect(session.sentTexts.map(splitBlock)).toEqual([
      { typed: 'What shall I cook tonight?', block: expect.stringContaining(PINNED) },
    ]);
  });

  test.runIf(session.browser === 'chromium')('IME text started during the wait is not cut off', async () => {
    const tab = await session.drafted('今晚吃什么');
    const answer = await session.holdRecall();
    const devtools = await tab.page.createCDPSession();
    await tab.page.keyboard.type('?\n');
    await tab.overlayShows('Sending…');
    await devtools.send('Input.imeSetComposition', { text: 'tiandian', selectionStart: 8, selectionEnd: 8 });
    await answer();
    const sent = await tab.sentBy(() => devtools.send('Input.insertText', { text: '甜点' }));
    expect(splitBlock(sent)).toEqual({ typed: '今晚吃什么?', block: expect.stringContaining(PINNED) });
    await expect.poll(() => tab.draft()).toBe('甜点');
  });

  test('Enter in a suggestion menu picks the suggestion and does not send', async () => {
    const tab = await session.drafted('Ask');
    await tab.page.keyboard.type(' @b');
    await until('the menu', () => tab.has('[role=listbox]'));
    await tab.page.keyboard.press('Enter');
    await expect.poll(() => tab.draft()).toBe('Ask @b-chosen ');
    await tab.page.keyboard.type('@mária');
    await tab.overlayShows('1 memory will be sent if you click Send');
    expect(session.sentTexts).toEqual([]);
  });

  test('Ctrl+Enter sends without memories, and says so, until Keepsake has seen it send a message', async () => {
    const tab = await session.drafted('Hello');
    const { keyboard } = tab.page;
    await keyboard.down('Control');
    await tab.overlayShows('Not with Ctrl+Enter');
    expect(await tab.send().finally(() => keyboard.up('Control'))).toBe('Hello');
    await tab.overlayShows('did not know that this key sends');

    await tab.follow('a[href="/new"]');
    await tab.type('Again');
    await tab.overlayShows(PINNED, '.chip');
    await keyboard.down('Control');
    expect(await tab.send().finally(() => keyboard.up('Control'))).toContain(PINNED);
  });

  test('a message that the site shows and then rejects leaves no receipt or log entry, and its retry has the memory', async () => {
    const { promise, resolve } = deferred();
    Object.assign(session.site.switches, { showsAtOnce: true, failSend: true, sendAnswered: promise });
    await session.rig.ask('addMemory', { text: "I'm allergic to peanuts" });
    const logged = async () => (await session.rig.ask('listSent', { offset: 0, limit: 1 })).total;
    const question = 'Is satay sauce made with peanuts? Can I eat it?';
    const tab = await session.open(session.site.seed(['Hello']));
    await tab.type(question);
    await tab.overlayShows('allergic', '.chip');
    await tab.page.keyboard.press('Enter');
    await until('the log entry', logged);
    resolve();
    await expect.poll(logged).toBe(0);
    await tab.overlayShows('allergic', '.chip');
    await expect.poll(async () => [await tab.draft(), await tab.overlayText('.receipt')]).toEqual([question, '']);

    session.site.switches.failSend = false;
    expect(await tab.send()).toContain('allergic');
  });

  test('the block is removed from an edit box and a restored draft, and an edit is sent once', async () => {
    const tab = await session.drafted('Hello');
    const sent = await tab.send();
    await tab.page.$eval('.edit', (button) => button.click());
    await until('the block to go', () => tab.editText().then((text) => text === 'Hello'));
    await tab.sentBy(() => tab.click('.edit-box button'));
    expect(session.sentTexts).toEqual([sent, 'Hello']);

    await tab.page.evaluate((draft) => sessionStorage.setItem('draft:new', draft), sent);
    await tab.click('a[href="/new"]');
    await until('the restored draft', async () => (await tab.has('h1')) && (await tab.draft()) === 'Hello');
  });

  test('while an earlier version is shown and Send is disabled, the draft stays as typed', async () => {
    await session.rig.ask('addMemory', { text: "I'm allergic to peanuts" });
    const tab = await session.open(session.site.seed(['Hello']));
    await tab.page.$eval('.edit', (button) => button.click());
    await tab.sentBy(() => tab.click('.edit-box button'));
    await tab.click('.earlier');
    const question = 'Is satay sauce made with peanuts? Can I eat it?';
    await tab.type(question);
    await tab.overlayShows('allergic', '.chip');
    await tab.page.keyboard.press('Enter');
    await until('the block to be taken back', async () => (await tab.draft()) === question);
    expect(session.sentTexts).toEqual(['Hello']);
  });

  test('an Enter before the site has loaded sends once, and is learned from', async () => {
    const tab = await session.open();
    const { promise, resolve } = deferred();
    session.site.switches.appLoaded = promise;
    await tab.page.reload();
    expect(await tab.sentBy(() => tab.page.type('#static-composer-input', `${GRAZ}\n`).then(resolve))).toBe(GRAZ);
    await tab.overlayShows('Sent without memories');
    await session.learns('Graz');
    expect(session.sentTexts).toHaveLength(1);
  });

  test('after an update a tab still knows that the sign-in has changed since it was loaded', async () => {
    await session.drafted('Hello');
    session.site.signIn('other');
    await session.tabs[0].page.evaluate((path) => fetch(path).then(() => {}), session.site.newChatPath);
    await session.rig.update();
    await expect.poll(() => session.describeTab()).toEqual({ health: 'no-account' });
  });

  test('the page keeps working after the background is killed', async () => {
    const tab = await session.drafted(GRAZ);
    await session.rig.killBackground();
    expect(splitBlock(await tab.send()).typed).toBe(GRAZ);
    await session.learns('Graz');
    expect(await session.memories()).toHaveLength(2);
  });
});
