import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { UNTIL_RESUMED } from '../../src/domain/chat';
import { DAY, HOUR } from '../../src/domain/time';
import { until } from '../harness';
import { buildFolder } from '../harness/build-folder';
import { captureChat } from '../harness/capture-chat';
import { click } from '../harness/pointer';
import { ORGANISATIONS } from '../stand-in/claude/switches';
import { MARKUP, onScreens, PEANUTS } from './screens';

test('the popup loads under 130 kB of script, and no zod', () => {
  const read = (path: string) => readFileSync(`${buildFolder('chrome')}${path}`, 'utf8');
  const script = read('/popup.html')
    .match(/\/chunks\/[^"]+\.js/g)
    .map(read)
    .join('');
  expect(script.length).toBeLessThan(130_000);
  expect(script).not.toContain('ZodError');
});

onScreens((screens, inChromium) => {
  test('the welcome page takes consent, a first memory and a practice message', async () => {
    await screens.rig.ask('eraseEverything', {});
    const welcome = await screens.open('welcome.html');
    await welcome.press('Careful');
    expect((await screens.settings()).consented).toBe(false);
    await welcome.press('Agree and continue');
    await welcome.fill('I don’t eat', 'meat');
    await screens.hasSettings({ consented: true, mode: 'ask', sensitive: 'ask' });
    await welcome.keys('Enter');
    await welcome.shows('See how it looks');
    const [memory] = await screens.memories();
    expect(memory.text).toBe('I don’t eat meat');

    // Pin it, so that it is suggested regardless of the model's score.
    await screens.rig.ask('markMemories', { ids: [memory.id], mark: 'pin' });
    const add = "document.querySelector('.practice-chip')?.shadowRoot.querySelector('.action')";
    await until('the chip', () => welcome.page.evaluate(`!!${add}`));
    expect(await welcome.text()).not.toContain('<memory>');
    await click(welcome.page, 'Add', add);
    await expect.poll(() => welcome.text('pre')).toMatch(/\[preference, [\d-]+\] I don’t eat meat/);
  });

  inChromium('each step of the welcome page is accessible, and it switches language', async () => {
    await screens.rig.ask('markMemories', { ids: await screens.add('Use metric units'), mark: 'pin' });
    const welcome = await screens.open('welcome.html');
    expect(await welcome.violations()).toEqual([]);
    await welcome.press('中文');
    await welcome.press('同意并继续');
    await welcome.shows('我住在');
    expect(await welcome.page.evaluate('document.documentElement.lang')).toBe('zh-CN');
    expect(await welcome.violations()).toEqual([]);
    await welcome.press('跳过');
    await welcome.shows('Use metric units', 'pre');
    expect(await welcome.violations()).toEqual([]);
  });

  test('a memory is added, found, edited, pinned and forgotten', async () => {
    await screens.add('I play the cello');
    const popup = await screens.open('popup.html');
    await popup.press('Add');
    await popup.fill('What to remember', 'I live in Graz');
    await popup.keys('Enter');
    await popup.shows('I live in Graz', '.row');
    await popup.fill('Search', 'gra');
    await popup.hides('cello', '.row');

    await popup.keys('ArrowDown', 'Enter');
    await popup.press('Edit');
    await popup.fill('What to remember', 'I live in Graz, Austria');
    await popup.press('Save');
    await popup.shows('Austria', '.detail-text');
    await popup.press('Pin');
    await popup.control('Unpin');
    expect((await screens.memories())[0]).toMatchObject({ text: 'I live in Graz, Austria', pinned: true });
    await popup.press('Undo');
    await popup.control('Pin');

    await popup.press('Forget');
    await popup.shows('cannot be taken back');
    await popup.press('Forget');
    await popup.shows('No memories match');
    await popup.press('Show all');
    await popup.shows('cello', '.row');
    expect(await screens.memories({})).toHaveLength(1);
  });

  test('markup in a memory stays text', async () => {
    await screens.add(MARKUP);
    const popup = await screens.open('popup.html');
    await popup.press(MARKUP);
    await popup.shows(MARKUP, '.detail-text');
    expect(await popup.page.$('main img, main b')).toBeNull();
  });

  inChromium('a secret is refused in the user’s language, and the draft is kept', async () => {
    await screens.rig.ask('changeSettings', { language: 'zh' });
    const popup = await screens.open('popup.html');
    await popup.press('添加');
    await popup.fill('要记住的内容', 'My card is 4111 1111 1111 1111');
    await popup.press('保存');
    await popup.shows('看起来像密码', 'dialog');
    expect(await popup.page.$eval('textarea', ({ value }) => value)).toContain('4111');
    expect(await popup.violations()).toEqual([]);
  });

  inChromium('a learned memory shows its source, takes a sending rule, and can be undone', async () => {
    await screens.rig.ask('addMemory', { text: 'Keep answers short', kind: 'preference' });
    await screens.learn(PEANUTS, { at: Date.now() - DAY });
    const popup = await screens.open('popup.html');
    await popup.press('Facts');
    await popup.hides('Keep answers short');
    expect(await popup.violations()).toEqual([]);

    await popup.press(PEANUTS);
    await popup.shows(PEANUTS, 'blockquote');
    expect(await (await popup.control('A chat about me')).evaluate(({ href }) => href)).toContain('claude.ai/chat/');
    await popup.choose('Sending', 'Never');
    await popup.press('Mark outdated');
    await popup.press('Restore');
    await popup.control('Mark outdated');
    await expect.poll(() => screens.memories({ kind: 'fact' })).toMatchObject([{ sending: 'never', status: 'active' }]);
    expect(await popup.violations()).toEqual([]);

    await popup.press('Back');
    await popup.press(`Undo: ${PEANUTS}`);
    await popup.shows('No longer remembered');
    expect(await screens.memories({ kind: 'fact' })).toEqual([]);
  });

  inChromium('with two accounts, the user chooses where a typed memory goes', async () => {
    await captureChat(screens.rig, 'Hello', { account: 'account-aaaa' });
    await captureChat(screens.rig, 'Hello', { account: 'account-bbbb' });
    const popup = await screens.open('popup.html');
    await popup.press('Add');
    await popup.choose('Account', 'aaaa');
    await popup.fill('What to remember', 'I play the cello');
    await popup.press('Save');
    await popup.shows('cello', '.row');
    expect(await screens.memories()).toMatchObject([{ owner: 'claude:account-aaaa' }]);
    expect((await screens.settings()).owner).toBe('');
  });

  test('pausing and resuming', async () => {
    const popup = await screens.open('popup.html');
    await popup.shows('No memories yet');
    await popup.press('Pause');
    await popup.keys('ArrowDown', 'Enter');
    await popup.shows('until you resume');
    await screens.hasSettings({ pausedUntil: UNTIL_RESUMED });
    await popup.press('Resume');
    await popup.press('Pause');
    await popup.press('For an hour');
    await popup.shows('Paused', '.status');
    await screens.hasSettings({ pausedUntil: expect.closeTo(Date.now() + HOUR, -6) });
  });

  inChromium('on a chat tab, the popup shows what was sent and learned, and the chat’s switches', async () => {
    await screens.rig.ask('markMemories', { ids: await screens.add('Use metric units'), mark: 'pin' });
    const chat = await screens.openChat();
    await chat.type(PEANUTS);
    await chat.overlayShows('metric', '.chip');
    await chat.send();
    const popup = await screens.openFromToolbar();
    // The headless screen is shorter than the popup's full height, so the popup must shrink to fit.
    await until('the popup to fit', () => popup.page.evaluate('document.body.offsetHeight <= innerHeight'));
    await popup.press('This chat');
    await popup.shows('metric', '[aria-label^=Sent]');
    await popup.shows(PEANUTS, '[aria-label^=Learned]');
    expect(await popup.violations()).toEqual([]);

    const [{ chatId }] = screens.rig.site.sent;
    const place = { site: 'claude', account: ORGANISATIONS.personal, chatId, project: 'none' };
    await popup.press('Use memories');
    await popup.shows('Not sending to this chat');
    await expect
      .poll(() => screens.rig.ask('chatSummary', { place }))
      .toMatchObject({ remembering: true, recalling: false });
    await popup.press('Pause');
    await popup.press('In this chat');
    await popup.shows('Paused in this chat');
    await popup.press('Resume');
    await popup.hides('Paused');
    await expect
      .poll(() => screens.rig.ask('chatSummary', { place }))
      .toMatchObject({ remembering: true, recalling: true });
  });

  inChromium('the popup says why Keepsake is inactive: not set up, another site, an incognito chat', async () => {
    await screens.rig.ask('changeSettings', { consented: false });
    const inTab = await screens.open('popup.html');
    await inTab.control('Set up Keepsake');
    expect(await inTab.violations()).toEqual([]);
    await screens.rig.ask('changeSettings', { consented: true });
    await inTab.press('This chat');
    await inTab.shows('works in your chats on claude.ai');

    await screens.openChat('/new?incognito');
    const popup = await screens.openFromToolbar();
    await popup.shows('This chat is incognito');
    expect(await popup.violations()).toEqual([]);
  });

  inChromium('the popup offers to reload a tab whose content script has stopped', async () => {
    const chat = await screens.openChat();
    await chat.page.waitForSelector('keepsake-overlay');
    await screens.rig.inExtension(`chrome.tabs.query({ url: 'https://claude.ai/*' })
      .then(([{ id }]) => chrome.tabs.sendMessage(id, { type: 'turnOff', site: 'claude' }))`);
    await chat.page.bringToFront();
    const popup = await screens.openFromToolbar();
    await popup.shows('Reload this tab');
    await Promise.all([chat.page.waitForNavigation(), popup.press('Reload')]);
  });
});
