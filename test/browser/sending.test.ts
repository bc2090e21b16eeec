import { expect, test } from 'vitest';
import { splitBlock } from '../../src/text/block';
import { until } from '../harness';
import { claudeStandIn } from '../stand-in/claude';
import { AWKWARD, GRAZ, inEachBrowser, STALL_MS } from './session';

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
  ])('the block stays outside %s that ends the draft', async ([, keys, expected]) => {
    const sent = await (await session.drafted(keys)).send();
    expect(sent).toBe(`${expected}\n\n${splitBlock(sent).block}`);
  });

  // A machine that is busy enough misses the deadline, as it should.
  test('a send straight after typing gets its memories, in a new chat and an old one', { retry: 2 }, async () => {
    await session.rig.ask('addMemory', { text: "I'm allergic to peanuts" });
    const question = 'Is satay sauce made with peanuts? Can I eat it?';
    await session.rig.ask('tryMessage', { draft: 'Wake the model' });
    for (const [by, path] of [
      ['enter'],
      ['button', session.site.seed(['Hello'])],
      ['enter', session.site.seed(['Hi'])],
    ]) {
      const tab = await session.open(path);
      await tab.type(question);
      expect(splitBlock(await tab.send(by))).toEqual({ typed: question, block: expect.stringContaining('allergic') });
    }
  });

  test('typing on during the wait sends the first message alone and keeps the second', async () => {
    const tab = await session.drafted('First');
    await session.rig.stallBackground(STALL_MS);
    await tab.sentBy(() => tab.page.keyboard.type('!\nSecond'));
    await session.memories();
    expect(session.sentTexts).toEqual(['First!']);
    expect(await tab.draft()).toBe('Second');
  });

  test('Enter in a suggestion menu chooses, and does not send', async () => {
    const tab = await session.drafted('Ask');
    await tab.page.keyboard.type(' @b');
    await until('the menu', () => tab.has('[role=listbox]'));
    await tab.page.keyboard.press('Enter');
    expect(await tab.draft()).toBe('Ask @b-chosen ');
    expect(session.sentTexts).toEqual([]);
  });

  test('the block leaves an edit box and a restored draft, and an edit is sent once', async () => {
    const tab = await session.drafted('Hello');
    const sent = await tab.send();
    await tab.page.$eval('.edit', (button) => button.click());
    await until('the block to go', () => tab.page.$eval('.edit-box textarea', ({ value }) => value === 'Hello'));
    await tab.sentBy(() => tab.click('.edit-box button'));
    expect(session.sentTexts).toEqual([sent, 'Hello']);

    await tab.page.evaluate((draft) => sessionStorage.setItem('draft:new', draft), sent);
    await tab.click('a[href="/new"]');
    await until('the restored draft', async () => (await tab.has('h1')) && (await tab.draft()) === 'Hello');
  });

  test('while an old version is on view and Send is off, the draft stays as typed', async () => {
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
    session.site.switches.loadMs = 4000;
    await tab.page.reload();
    expect(await tab.sentBy(() => tab.page.type('#static-composer-input', `${GRAZ}\n`))).toBe(GRAZ);
    await session.learns('Graz');
    expect(session.sentTexts).toHaveLength(1);
  });

  test('the page carries on after the background is killed', async () => {
    const tab = await session.drafted(GRAZ);
    await session.rig.killBackground();
    expect(splitBlock(await tab.send()).typed).toBe(GRAZ);
    await session.learns('Graz');
    expect(await session.memories()).toHaveLength(2);
  });

  test('after an update, the open draft still sends', async () => {
    const tab = await session.drafted('Hello');
    await session.rig.update();
    await tab.type('!');
    expect(splitBlock(await tab.send()).typed).toBe('Hello!');
    expect(session.sentTexts).toHaveLength(1);
    // Firefox starts the new script in open tabs; Chromium does not.
    const overlays = session.browser === 'firefox' ? 1 : 0;
    await until('the old overlay to go', async () => (await tab.page.$$('keepsake-overlay')).length === overlays);
  });
});
