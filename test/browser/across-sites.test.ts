import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { splitBlock } from '../../src/text/block';
import { BROWSERS, launch, until } from '../harness';
import { Screen } from '../harness/screen';
import { chatgptStandIn } from '../stand-in/chatgpt';
import { claudeStandIn } from '../stand-in/claude';
import { GRAZ, PINNED, REX } from './session';

const PEANUTS = "I'm allergic to peanuts";

// These tests run in order. Each starts from the state that the previous one left.
describe.each(BROWSERS)('%s', (browser) => {
  let rig, chatgpt;
  const memories = async () => (await rig.ask('listMemories', { offset: 0, limit: 50 })).rows;
  const owners = async () => (await rig.ask('overview', {})).owners;
  const learned = (words) => until(words, async () => (await memories()).find(({ text }) => text.includes(words)));

  beforeAll(async () => {
    chatgpt = await chatgptStandIn();
    rig = await launch(browser, await claudeStandIn(), { alongside: [chatgpt] });
    await rig.ask('changeSettings', { consented: true, language: 'en' });
  });
  afterAll(() => rig?.close());

  test('installing grants access to claude.ai only, and other sites are untouched', async () => {
    expect((await rig.inExtension('chrome.permissions.getAll()')).origins).toEqual(['https://claude.ai/*']);
    const tab = await rig.openChat('/', chatgpt);
    await tab.say(REX);
    await (await rig.openChat()).say(`${PEANUTS}, so what can I bake for Sunday?`);
    const { id } = await learned('peanuts');
    await rig.ask('markMemories', { ids: [id], mark: 'approve' });
    await rig.ask('markMemories', { ids: [id], mark: 'pin' });
    await rig.ask('markMemories', { ids: [(await rig.ask('addMemory', { text: PINNED })).token], mark: 'pin' });
    expect(chatgpt.apiRequests).toEqual([]);
    expect(await tab.has('keepsake-overlay')).toBe(false);
    await tab.page.close();
  });

  test('a site that is turned on is learned from without a reload, but gets no memories from other sites', async () => {
    const tab = await rig.openChat('/', chatgpt);
    await rig.turn(chatgpt, 'on');
    await tab.page.bringToFront();
    await until('its account', async () => (await owners()).length === 2);
    expect(await tab.say(GRAZ)).toBe(GRAZ);
    expect(await learned('Graz')).toMatchObject({ learnedOn: 'chatgpt' });
    const library = await Screen.inTab(rig, 'library.html#memories');
    await library.shows('ChatGPT', '.badge');
    await library.shows('Claude', '.badge');
    await library.close();
  });

  test('linked accounts share memories, and a sensitive one needs approval the first time', async () => {
    const [owner, other] = (await owners()).map(({ id }) => id);
    await rig.ask('linkAccounts', { owner, other });
    async function blockSent(prepare) {
      const tab = await rig.openChat('/', chatgpt);
      await tab.type('Hello');
      await prepare(tab);
      const { block } = splitBlock(await tab.send());
      await tab.overlayShows(' sent', '.receipt');
      return block;
    }
    const unasked = await blockSent((tab) => tab.overlayShows('1 more if you approve'));
    expect(unasked).toContain(PINNED);
    expect(unasked).not.toContain('peanuts');

    const agreed = await blockSent(async (tab) => {
      await tab.press('1 memory will be sent');
      await tab.overlayShows('Learned on Claude');
      await tab.press('Add: ');
    });
    expect(agreed).toContain('peanuts');
    expect(await blockSent((tab) => tab.overlayShows('2 memories will be sent'))).toContain('peanuts');
  });

  // Firefox's driver cannot access the toolbar popup.
  test.runIf(browser === 'chromium')('the popup names an account, and checks the site', async () => {
    chatgpt.signIn('unnamed');
    const tab = await rig.openChat(chatgpt.seed(['My secret plan']), chatgpt);
    const popup = await Screen.fromToolbar(rig);
    await popup.press('Choose account');
    await popup.fill('Account name', 'Work');
    expect(await popup.violations()).toEqual([]);
    await popup.press('Use this account');
    await popup.hides('account is unknown');
    await until('the name', async () => (await owners()).some(({ name }) => name === 'Work'));

    await popup.press('This chat');
    await popup.press('Check this site');
    await popup.shows('Does not work', 'dialog');
    expect(await popup.violations()).toEqual([]);
    await popup.page.evaluate('navigator.clipboard.writeText = async (text) => { window.copied = text; }');
    await popup.press('Copy report');
    const report = await until('the report', () => popup.page.evaluate('window.copied'));
    expect(report).toMatch(/insertion: ok\nsend: ok\nprompts: ok\nreplies: ok\nrecord: failed \(.*not signed in\)/);
    expect(report).not.toMatch(/secret|Work|user-ada/);
    await popup.close();
    await expect.poll(() => tab.draft()).toBe('');
    chatgpt.reset();
  });

  test('turning a site off stops Keepsake in its open tabs and in new ones', async () => {
    const tab = await rig.openChat('/', chatgpt);
    await tab.type('Hello. ');
    await tab.overlayShows(PINNED, '.chip');
    await rig.turn(chatgpt, 'off');
    await until('the overlay to go', async () => !(await tab.has('keepsake-overlay')));
    chatgpt.reset();
    expect(await tab.say(REX)).toBe(`Hello. ${REX}`);
    expect(await (await rig.openChat('/', chatgpt)).say(REX)).toBe(REX);
    expect(chatgpt.apiRequests).toEqual([]);
    expect(
      (await rig.ask('searchChats', { query: 'Rex', offset: 0, limit: 5 })).rows.map(({ text }) => text).join(),
    ).not.toContain('Rex');
  });
});
