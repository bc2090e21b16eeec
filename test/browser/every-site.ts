// Tests that must pass on every site. `sites.test.ts` runs them against each stand-in in each browser.
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import type { SiteCheckResult } from '../../src/domain/site-check';
import { splitBlock } from '../../src/text/block';
import { until, type ChatTab } from '../harness';
import type { StandIn } from '../stand-in/stand-in';
import { AWKWARD, GRAZ, PINNED, REX, type Session } from './session';

export function sendingTests(session: Session<StandIn>): void {
  test('a draft with code and blank lines is sent once, unchanged, with the block, and a receipt is shown', async () => {
    const tab = await session.drafted(AWKWARD);
    const sent = await tab.send();
    expect(sent).toBe(`${AWKWARD}\n\n${splitBlock(sent).block}`);
    expect(splitBlock(sent).block?.split('\n')).toHaveLength(4);
    await tab.overlayShows('1 memory sent');
    await session.stores('Why  does this fail?');
    expect(session.sentTexts).toEqual([sent]);
    expect((await session.chats()).flat().join()).not.toContain(PINNED);
  });

  test('a long draft is sent once, unchanged, with the block', async () => {
    const tab = await session.drafted('Hello');
    const lines = range(400).map((i) => `Line ${i} of the log: the request took a long time and was then retried`);
    await tab.page.$eval(
      session.site.controls.editor,
      (editor, added) => added.forEach((line) => editor.appendChild(document.createElement('p')).append(line)),
      lines,
    );
    const sent = await tab.send();
    expect(sent).toBe(['Hello', ...lines, '', splitBlock(sent).block].join('\n'));
    expect(sent).toContain(PINNED);
    expect(session.sentTexts).toHaveLength(1);
  });

  test('a delayed send shows a notice, three Enters send once, and later typing stays in order', async () => {
    const tab = await session.drafted('First');
    const answer = await session.holdRecall();
    await tab.type('!');
    await tab.sentBy(async () => {
      await tab.page.keyboard.type('\n\n\nand ');
      await tab.overlayShows('Sending…');
      await tab.page.keyboard.type('then');
    });
    await answer();
    await tab.page.keyboard.type(' more');
    await expect.poll(() => tab.draft()).toBe('and then more');
    expect(session.sentTexts.map(splitBlock)).toEqual([{ typed: 'First!', block: expect.stringContaining(PINNED) }]);
  });

  test('an Enter pressed before the site shows its Send button sends once', async () => {
    session.site.switches.settleMs = 600;
    await session.pin();
    const tab = await session.open();
    await until('the account', async () => (await session.describeTab()).place);
    expect(splitBlock(await tab.say('Thanks')).typed).toBe('Thanks');
    expect(session.sentTexts).toHaveLength(1);
  });

  test('a late recall result is not used in another chat', async () => {
    const other = session.site.seed(['Hello']);
    const tab = await session.drafted('First');
    const answer = await session.holdRecall();
    await tab.type('!');
    await tab.follow(`a[href="${other}"]`);
    await answer();
    expect(await tab.say('Explain the TCP handshake')).toBe('Explain the TCP handshake');
    expect(session.sentTexts).toHaveLength(1);
  });

  test('in a narrow window Enter makes a new line and the button sends', async () => {
    const tab = await session.drafted('One');
    await tab.page.setViewport({ width: 500, height: 700 });
    await tab.page.keyboard.type('\nTwo');
    await tab.overlayShows('if you click Send', '.chip');
    expect(splitBlock(await tab.send('button'))).toEqual({ typed: 'One\nTwo', block: expect.stringContaining(PINNED) });
    expect(session.sentTexts).toHaveLength(1);
  });

  // Firefox's driver cannot simulate an input method.
  test.runIf(session.browser === 'chromium')('the Enter that confirms IME text does not send', async () => {
    const tab = await session.drafted('To ');
    const devtools = await tab.page.createCDPSession();
    await devtools.send('Input.imeSetComposition', { text: 'とうきょう', selectionStart: 5, selectionEnd: 5 });
    await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
    await devtools.send('Input.insertText', { text: '東京' });
    await tab.type('!');
    expect(splitBlock(await tab.send()).typed).toBe('To 東京!');
    expect(session.sentTexts).toHaveLength(1);
  });

  test('after a failed send the draft is back without the block, and can be sent again', async () => {
    const tab = await session.drafted(AWKWARD);
    session.site.switches.failSend = true;
    const refused = tab.page.waitForResponse((response) => response.status() === 529);
    await tab.page.keyboard.press('Enter');
    await refused;
    await until('the draft to come back', async () => (await tab.draft()) === AWKWARD);
    await expect.poll(() => session.rig.ask('listSent', { offset: 0, limit: 1 })).toMatchObject({ total: 0 });

    session.site.switches.failSend = false;
    await until('Send', () => tab.has(`${session.site.controls.send}:enabled`));
    await tab.overlayShows(PINNED, '.chip');
    const sent = await tab.send();
    expect(sent).toBe(`${AWKWARD}\n\n${splitBlock(sent).block}`);
  });
}

export function captureTests(session: Session<StandIn>): void {
  test('an edit is sent once without the block and replaces what was learned, and a retry adds nothing', async () => {
    const tab = await session.drafted(GRAZ);
    const sent = await tab.send();
    await session.learns('Graz');
    await tab.page.$eval('.edit', (button) => (button as HTMLElement).click());
    await until('the block to go', async () => (await tab.editText()) === GRAZ);
    await tab.overlayShows('Edited messages are sent without memories');
    await expect.poll(() => tab.overlayText('.receipt')).toBe('');
    await tab.saveEdit(REX);
    await tab.overlayShows('Rex', '.notes');
    await expect.poll(() => tab.overlayText('.notes'), { timeout: 5000 }).not.toContain('Graz');

    await tab.page.$eval('.retry', (button) => (button as HTMLElement).click());
    await tab.ready();
    await tab.say('Thanks');
    await session.stores('Thanks');
    expect(session.sentTexts).toEqual([sent, REX, 'Thanks']);
    await expect.poll(() => session.chats()).toEqual([[REX, 'Thanks']]);
    expect(await session.memories()).not.toContainEqual(expect.stringContaining('Graz'));
    expect(await session.storedText()).not.toMatch(/ferrets|lighthouse|Weighing|You said|Show more|Retry/);
  });

  test('turns stay in their own chat when the user switches chats, even during a reply', async () => {
    const [first, second] = [session.site.seed([GRAZ]), session.site.seed(['Hello'])];
    const tab = await session.open(first);
    await session.stores('Graz');
    session.site.switches.reply = 'endless';
    await tab.type(REX);
    await tab.page.keyboard.press('Enter');
    await until('the reply', async () => (await tab.page.$$('.reply')).length === 2);
    await tab.page.waitForFunction(() => document.querySelector('main')!.textContent.split('is the same').length === 3);
    await tab.follow(`a[href="${second}"]`);
    await session.stores('Hello');
    await session.stores('Rex');
    await expect.poll(async () => (await session.chats()).toSorted()).toEqual([['Hello'], [GRAZ, REX]]);
  });

  test('a message is learned although its tab is closed in mid-reply', async () => {
    const tab = await session.open(session.site.seed(['Hello']));
    await session.stores('Hello');
    session.site.switches.reply = 'endless';
    await tab.type(GRAZ);
    await tab.page.keyboard.press('Enter');
    await tab.page.waitForFunction(() => document.querySelector('main')!.textContent.split('is the same').length === 3);
    await session.tabs.pop()!.page.close({ runBeforeUnload: true });
    await session.learns('Graz');
    expect(await session.chats()).toEqual([['Hello', GRAZ]]);
  });

  test('an imported chat that is opened and continued stays one chat', async () => {
    const path = session.site.seed([GRAZ]);
    await session.open();
    await session.imports(path.split('/').at(-1)!, GRAZ);
    await session.learns('Graz');
    await (await session.open(path)).say(REX);
    await session.stores('Rex');
    await session.learns('Graz');
    await expect.poll(() => session.chats()).toEqual([[GRAZ, REX]]);
    expect((await session.memories()).filter((text) => text.includes('Graz'))).toHaveLength(1);
  });
}

export function isolationTests(session: Session<StandIn>): void {
  test('a temporary chat gets no memories and is not stored, even when an ordinary chat is opened from it', async () => {
    const ordinary = session.site.seed([REX]);
    const tab = await session.drafted('Hello');
    await tab.follow('.private-chat');
    await tab.type(GRAZ);
    expect(splitBlock(await tab.send()).block).toBeUndefined();
    await expect.poll(() => session.describeTab()).toEqual({ health: 'private' });
    await tab.follow(`a[href="${ordinary}"]`);
    await session.stores('Rex');
    expect(await session.storedText()).not.toContain('Graz');
  });

  test('no memory is sent when another tab changes the account between prefetch and Enter', async () => {
    const tab = await session.drafted(GRAZ);
    const { place } = await session.describeTab();
    // The other tab finishes loading while this tab is in front, so no focus event reveals the change.
    const other = await session.rig.browser.newPage();
    await tab.type('');
    session.site.signIn('other');
    await other.goto(`https://${session.site.host}${session.site.newChatPath}`);
    await other.waitForSelector('keepsake-overlay');
    expect(await tab.send()).toBe(GRAZ);
    expect((await session.rig.ask('listSent', { offset: 0, limit: 1 })).total).toBe(0);
    await other.close();

    expect(await (await session.open()).say(REX)).toBe(REX);
    await session.learns('Rex');
    const { rows } = await session.rig.ask('listMemories', { offset: 0, limit: 10 });
    expect(rows.find(({ text }) => text.includes('Rex'))?.owner).not.toBe(`${place?.site}:${place?.account}`);
  });

  test('an unknown account gets no memories until the user names it', async () => {
    await session.pin();
    session.site.signIn('unnamed');
    const tab = await session.open();
    expect(await session.describeTab()).toEqual({ health: 'no-account' });
    await session.tellTab({ type: 'nameAccount', account: 'mine' });
    await tab.type(GRAZ);
    await tab.overlayShows(PINNED, '.chip');
    expect(splitBlock(await tab.send())).toEqual({ typed: GRAZ, block: expect.stringContaining(PINNED) });
    if (!('json' in session.site.switches)) return session.learns('Graz');
    // A site with an API refuses a made-up account id, so we cannot find out whether the chat has memory turned off.
    await until('the warning', async () => (await session.describeTab()).health === 'site-changed');
    expect(await session.storedText()).not.toContain('Graz');
  });
}

export function siteChangeTests(session: Session<StandIn>): void {
  const partsThatAre = async (wanted: SiteCheckResult['outcome']): Promise<string[]> =>
    (await session.tellTab<SiteCheckResult[]>({ type: 'checkSite' })).flatMap(({ part, outcome }) =>
      outcome === wanted ? part : [],
    );
  const openChat = (): Promise<ChatTab> => session.open(session.site.seed([GRAZ]));

  test('the site check passes, sends nothing and does not change a draft', async () => {
    const tab = await openChat();
    const findings = await session.tellTab<SiteCheckResult[]>({ type: 'checkSite' });
    expect(findings.length).toBeGreaterThanOrEqual(7);
    expect(findings).toEqual(findings.map(({ part }) => ({ part, outcome: 'ok' })));
    await tab.type('Mine');
    expect(await partsThatAre('untested')).toEqual(['insertion']);
    expect(await tab.send()).toBe('Mine');
    expect(session.sentTexts).toHaveLength(1);
  });

  test('after an extension update, an open tab keeps working with one chip', async () => {
    const tab = await session.drafted('Hello');
    const old = (await tab.page.$('keepsake-overlay'))!;
    await session.rig.update();
    await until('the old overlay to go', () => old.evaluate((host) => !host.isConnected));
    await tab.type('!');
    await tab.overlayShows(PINNED, '.chip');
    expect(await tab.page.$$('keepsake-overlay')).toHaveLength(1);
    expect(splitBlock(await tab.send())).toEqual({ typed: 'Hello!', block: expect.stringContaining(PINNED) });
    expect(session.sentTexts).toHaveLength(1);
  });

  test('after a site redesign the message is still sent, the check names the broken part, and the badge warns', async () => {
    session.site.switches.renamed = true;
    await session.pin();
    const tab = await session.open();
    expect(await tab.say('Hello')).toBe('Hello');
    expect(await partsThatAre('failed')).toContain('editor');
    await until('the badge', () => session.badge());
    expect((await session.describeTab()).health).toBe('site-changed');
  });
}
