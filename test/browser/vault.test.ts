import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { STORE_FORMAT } from '../../src/store/generation';
import { BROWSERS, launch, until, type Rig } from '../harness';
import { Screen } from '../harness/screen';
import { claudeStandIn } from '../stand-in/claude';
import { GRAZ, inEachBrowser, PINNED, REX } from './session';

const [PASSPHRASE, OTHER] = ['correct horse battery', 'paper lantern walrus'];

async function typeTwice(screen: Screen, passphrase: string) {
  await screen.fill('New passphrase', passphrase);
  await screen.fill('Confirm passphrase', passphrase);
}

const isLocked = (rig: Rig) =>
  rig.ask('overview', {}).then(
    () => false,
    ({ message }) => message.includes('locked'),
  );

inEachBrowser(claudeStandIn, (session) => {
  it(
    'while locked, nothing is shown, captured or sent, and the chat is captured after unlocking',
    { timeout: 180_000 },
    async () => {
      const { rig } = session;
      await session.pin();
      const library = await Screen.inTab(rig, 'library.html#lock');
      await library.press('Set a passphrase');
      await typeTwice(library, PASSPHRASE);
      await library.press('Set a passphrase');
      await library.shows('are encrypted');
      expect(await session.storedText()).not.toContain(PINNED);

      await rig.killBackground();
      await until('the background to wake unlocked', async () =>
        (await session.memories().catch(() => [])).includes(PINNED),
      );
      const tab = await session.open();
      await library.page.bringToFront();
      await library.press('Lock now');
      await until('the lock screen', async () => (await library.text('h1').catch(() => '')).includes('is locked'));
      await tab.page.bringToFront();
      await until('the badge', async () => (await session.badge()) === '🔒');
      expect(await rig.inExtension('chrome.storage.session.get()')).not.toHaveProperty('storeKey');

      const stored = await session.storedText();
      expect([await tab.say(GRAZ), await session.storedText()]).toEqual([GRAZ, stored]);
      await tab.overlayShows('Keepsake is locked', '.notice');

      await library.close();
      const popup = await Screen.inTab(rig, 'popup.html');
      await popup.fill('Passphrase', OTHER);
      await popup.keys('Enter');
      await popup.shows('Wrong passphrase');
      expect(session.browser === 'chromium' ? await popup.violations() : []).toEqual([]);
      await popup.fill('Passphrase', PASSPHRASE);
      await popup.keys('Enter');
      await popup.shows(PINNED);
      await popup.close();
      await until(
        'the chat to catch up',
        async () => (await rig.ask('searchChats', { query: 'Graz', offset: 0, limit: 1 })).total,
      );
      expect(await session.storedText()).not.toContain('Graz');
      await until('the badge to clear', async () => (await session.badge()) === '');
    },
  );

  it('removes a note from the page when it locks, and keeps the language', async () => {
    const { rig } = session;
    await rig.ask('changeSettings', { language: 'zh' });
    await rig.ask('changePassphrase', { next: PASSPHRASE });
    const tab = await session.open();
    await tab.say(GRAZ);
    // A note stays visible while the pointer is over it.
    const { x, y } = await tab.centreOf('撤销');
    await tab.page.mouse.move(x, y);
    await rig.ask('lock', {});
    await expect.poll(() => tab.overlayText('.note')).toBe('');
    await tab.say('Hello');
    await tab.overlayShows('已锁定', '.notice');
  });

  it('locks automatically, and can be erased without the passphrase', async () => {
    const { rig } = session;
    await session.pin();
    await rig.ask('changePassphrase', { next: PASSPHRASE });
    const deadline = await until('the alarm', () =>
      rig.inExtension<number>("chrome.alarms.get('auto-lock').then((alarm) => alarm?.scheduledTime)"),
    );
    expect(Math.round((deadline - Date.now()) / 600_000)).toBe(6);
    await rig.inExtension("chrome.alarms.create('auto-lock', { when: Date.now() })");
    await until('the lock', () => isLocked(rig));
    await until('the badge', async () => (await rig.inExtension('chrome.action.getBadgeText({})')) === '🔒');

    const library = await Screen.inTab(rig, 'library.html#memories');
    await library.press('Forgot your passphrase?');
    await library.press('Erase everything');
    await library.shows('until you set it up');
    expect(await session.memories()).toEqual([]);
    await library.close();
  });

  // Firefox's driver cannot change the background's clock.
  it.runIf(session.browser === 'chromium')(
    'refuses requests when the computer slept past the auto-lock alarm',
    async () => {
      const { rig } = session;
      await rig.ask('changePassphrase', { next: PASSPHRASE });
      await until('the alarm', () => rig.inExtension("chrome.alarms.get('auto-lock')"));
      await rig.runInBackground('const now = Date.now; Date.now = () => now() + 8 * 3_600_000');
      await expect(rig.ask('listMemories', { offset: 0, limit: 1 })).rejects.toThrow('locked');
      await rig.killBackground();
    },
  );

  // In Firefox, content scripts have no `storage.session`, and the driver cannot access them.
  it.runIf(session.browser === 'chromium')('does not let content scripts read the key', async () => {
    await session.rig.ask('changePassphrase', { next: PASSPHRASE });
    expect(await session.rig.inExtension('chrome.storage.session.get()')).toHaveProperty('storeKey');
    const devtools = await (await session.open()).page.createCDPSession();
    const worlds: { id: number; origin: string }[] = [];
    devtools.on('Runtime.executionContextCreated', ({ context }) => worlds.push(context));
    await devtools.send('Runtime.enable');
    const { result } = await devtools.send('Runtime.evaluate', {
      contextId: worlds.find(({ origin }) => origin.startsWith('chrome-extension:'))!.id,
      expression: 'chrome.storage.session.get().then(JSON.stringify, String)',
      awaitPromise: true,
    });
    expect(result.value).toContain('not allowed');
  });

  it('refuses a store from a newer version, says so and does not change it', async () => {
    const { rig } = session;
    await session.pin();
    await rig.inExtension(`new Promise((resolve) => {
      indexedDB.open('keepsake', ${(STORE_FORMAT + 1) * 10}).onsuccess = ({ target }) => resolve(target.result.close());
    })`);
    await rig.killBackground();
    const popup = new Screen(await rig.openExtensionPage('popup.html'));
    await popup.shows('memories are from a newer version');
    expect(await session.storedText()).toContain(PINNED);
    await popup.close();
  });
});

describe('a backup', () => {
  const rigs: Rig[] = [];
  beforeAll(async () => {
    for (const browser of BROWSERS) {
      rigs.push(await launch(browser, await claudeStandIn()));
      await rigs.at(-1)!.ask('changeSettings', { consented: true, language: 'en' });
    }
  });
  afterAll(async () => {
    for (const rig of rigs) await rig.close();
  });

  async function contentsOf(rig: Rig) {
    const range = { offset: 0, limit: 100 };
    const { rows } = await rig.ask('listMemories', range);
    return [rows.map(({ id, text, status, pinned }) => [id, text, status, pinned]), await rig.ask('listChats', range)];
  }

  it('is restored from Chrome to Firefox and back, giving the same store', { timeout: 180_000 }, async () => {
    const [chrome, firefox] = rigs as [Rig, Rig];
    const { token } = await chrome.ask('addMemory', { text: PINNED });
    await chrome.ask('markMemories', { ids: [token], mark: 'pin' });
    const place = { site: 'claude', account: 'me', project: 'none', chatId: 'one' } as const;
    const turns = [GRAZ, '我对花生过敏', REX].map((text, i) => ({
      id: `t${i}`,
      role: 'user' as const,
      text,
      at: Date.now() - 9000 + i,
    }));
    await chrome.ask('capture', {
      place,
      url: 'https://claude.ai/chat/one',
      title: 'Walks',
      turns,
      from: 'tree',
      seenAt: Date.now(),
    });
    await chrome.ask('learnedSince', { place, since: 0 });
    const before = await contentsOf(chrome);

    const [here, there] = [
      await Screen.inTab(chrome, 'library.html#backup'),
      await Screen.inTab(firefox, 'library.html#backup'),
    ];
    await here.press('Back up', 'main');
    await typeTwice(here, PASSPHRASE);
    expect(await here.violations()).toEqual([]);
    const encrypted = await here.downloaded(() => here.press('Back up'));
    expect(encrypted).not.toMatch(/Graz|answers/);
    await here.shows('Last backup');

    await there.upload('backup', encrypted);
    await there.fill('Passphrase', OTHER);
    await there.press('Open');
    await there.shows('Wrong passphrase');
    await there.fill('Passphrase', PASSPHRASE);
    await there.press('Open');
    await there.shows('and 1 chat');
    await firefox.killBackground();
    await there.press('Restore');
    await there.shows('Backup restored');
    expect(await contentsOf(firefox)).toEqual(before);

    await there.press('Back up', 'main');
    await there.press('Encrypt with');
    const plain = await there.downloaded(() => there.press('Back up'));
    await here.upload('backup', plain.slice(0, -100));
    await here.shows('backup is incomplete');
    await here.upload('backup', plain.replace(/"version":\d+/, '"version":999'));
    await here.shows('backup is from a newer version');
    await here.upload('backup', plain);
    await here.shows('Restore this backup?');
    await here.press('Restore');
    await here.shows('Backup restored');
    expect(await contentsOf(chrome)).toEqual(before);
    for (const screen of [here, there]) {
      expect(await screen.downloaded(() => screen.press('CSV'))).toContain(`\r\n${PINNED},preference,active`);
      await screen.close();
    }
  });
});
