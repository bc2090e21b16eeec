import { expect, test } from 'vitest';
import { splitBlock } from '../../src/text/block';
import { until } from '../harness';
import { ORGANISATIONS } from '../stand-in/claude/switches';
import { onScreens } from './screens';

const CHATS = {
  Postcodes: [
    'This regex rejects some postcodes. It must not use lookbehind.',
    'Allow a space in the regex:\n\n```\n^[A-Z]{2}\\d ?\\d[A-Z]{2}$\n```\n<img src=x onerror=alert(1)>',
    'We still need to handle Irish addresses.',
    'Eircodes have seven characters.',
  ],
  出差: ['我下周去成都出差，帮我安排三天的行程。', '好的。第一天可以先去成都的宽窄巷子。'],
};

onScreens((screens, inChromium) => {
  async function storeChats(chats = CHATS) {
    for (const [number, [title, texts]] of Object.entries(chats).entries()) {
      const chatId = `past-${number}`;
      await screens.rig.ask('capture', {
        place: { site: 'claude', account: ORGANISATIONS.personal, project: 'none', chatId },
        url: `https://claude.ai/chat/${chatId}`,
        title,
        turns: texts.map((text, i) => ({ id: `${chatId}-${i}`, role: i % 2 ? 'assistant' : 'user', text })),
        from: 'tree',
        seenAt: Date.now(),
      });
    }
  }

  test('the library finds a turn, shows its chat and removes it', async () => {
    await storeChats();
    const library = await screens.open('library.html#chats');
    await library.shows('4 messages');
    await library.fill('Search past chats', '成都');
    await library.shows('成都', '.chat-row mark');
    await library.fill('Search past chats', 'eircode');
    await library.shows('Eircodes', '.chat-row mark');
    await library.press('Postcodes', '.chat-list');
    await library.shows('Eircodes have', '.turn[aria-current]');
    await library.shows('<img src=x', '.turn');
    const link = await library.control('Open original chat');
    expect(await link.evaluate(({ href }) => href)).toBe('https://claude.ai/chat/past-0');
    await library.press('Remove this chat');
    await library.press('Exclude the chat permanently');
    await library.click('dialog [type=submit]');
    await library.hides('Eircodes');
    await storeChats();
    expect((await screens.rig.ask('listChats', { offset: 0, limit: 9 })).rows).toMatchObject([{ title: '出差' }]);
  });

  test('the popup continues a chat in a new one, with its notes ready to send', async () => {
    await storeChats();
    const popup = await screens.open('popup.html');
    await popup.press('Past chats');
    await popup.press('Postcodes');
    await popup.press('Notes');
    await popup.shows('lookbehind', '.chat-notes');
    await popup.press('Continue in a new chat');
    const page = await until('the new chat', async () =>
      (await screens.rig.browser.pages()).find((one) => one.url() === 'https://claude.ai/new'),
    );
    screens.opened.push(page);
    const draft = () => page.$eval(screens.rig.site.controls.editor, ({ innerText }) => innerText).catch(() => '');
    await until('the notes', async () => (await draft()).includes('Irish addresses'));
    expect(screens.rig.site.sent).toEqual([]);
    await page.locator(screens.rig.site.controls.send).click();
    const { text } = await until('the message', () => screens.rig.site.sent[0]);
    expect(text).toMatch(/^I am continuing[^]*Goal\n+- This regex rejects[^]*lookbehind/);
  });

  test('the new chat opens in the container that its account is signed in to', async ({ skip }) => {
    const { rig } = screens;
    skip(!(await rig.browser.version()).includes('firefox'));
    await storeChats();
    const container = await rig.browser.createBrowserContext();
    screens.opened.push(container);
    const signedIn = await container.newPage();
    await signedIn.goto('https://claude.ai/new');
    await signedIn.waitForSelector('keepsake-overlay');
    await until('the account', () => signedIn.$('[data-keepsake-account]'));
    const popup = await screens.open('popup.html');
    for (const label of ['Past chats', 'Postcodes', 'Notes', 'Continue in a new chat']) await popup.press(label);
    const tabs = "chrome.tabs.query({ url: 'https://claude.ai/*' })";
    const containers = () => rig.inExtension(`${tabs}.then((all) => all.map((tab) => tab.cookieStoreId))`);
    await expect.poll(containers).toHaveLength(2);
    expect(new Set(await containers()).size).toBe(1);
  });

  async function openWithExcerptsOnly() {
    // These messages say nothing about the user, because a memory learned from them would also appear on the chip.
    const [, fix, , length] = CHATS.Postcodes;
    await storeChats({ Postcodes: ['How can a regex allow a space?', fix, 'How long is an Irish postcode?', length] });
    return screens.openChat();
  }

  test.each([
    [true, /\[excerpt, [\d-]+\] Me: How can a regex.*Allow a space/],
    [false, /^$/],
  ])('an excerpt of a chat that the draft refers to is sent only if approved: %s', async (agrees, expected) => {
    const tab = await openWithExcerptsOnly();
    await tab.type('Show that regex we fixed');
    await tab.overlayShows('A past chat may help', '.chip');
    if (agrees) await tab.press('Add');
    await tab.type(', please');
    const { typed, block = '' } = splitBlock(await tab.send());
    expect(typed).toBe('Show that regex we fixed, please');
    expect(block).toMatch(expected);
  });

  test('the picker attaches an excerpt', async () => {
    const tab = await openWithExcerptsOnly();
    await tab.type('Go on');
    await screens.rig.inExtension(
      "chrome.tabs.query({ url: 'https://claude.ai/*' }).then(([{ id }]) => chrome.tabs.sendMessage(id, { type: 'openPicker' }))",
    );
    await tab.overlayShows('No results', '.picker');
    await tab.page.keyboard.type('eircodes');
    await tab.overlayShows('seven characters', '.picker [aria-selected=true]');
    await tab.page.keyboard.press('Enter');
    await tab.overlayShows('An excerpt will be sent', '.chip');
    expect(await tab.send()).toContain('Eircodes have seven characters');
  });

  inChromium('the search, a chat and the brief are accessible', async () => {
    await storeChats();
    await screens.add('I write TypeScript');
    const library = await screens.open('library.html#chats');
    await library.fill('Search past chats', 'regex');
    await library.shows('regex', '.chat-row mark');
    await library.press('Postcodes', '.chat-list');
    await library.shows('Eircodes', '.turn');
    expect(await library.violations()).toEqual([]);
    await library.press('Notes');
    await library.press('Remove this chat');
    expect(await library.violations()).toEqual([]);
    await library.keys('Escape');
    await library.press('Memories', '.sidebar');
    await library.press('Copy brief');
    await library.shows('- I write TypeScript', 'dialog pre');
    expect(await library.violations()).toEqual([]);
  });
});
