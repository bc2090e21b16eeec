// Uses the built extension, the real companion and the MCP SDK's client. Access rules are tested in src/engine/clients.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { companionFolderIn } from '../../companion/folder';
import { stopHosts } from '../../companion/setup/stop-hosts';
import { BROWSERS, until } from '../harness';
import { launchWithCompanion } from '../harness/companion';
import { Screen } from '../harness/screen';
import { claudeStandIn } from '../stand-in/claude';
import { GRANT } from '../support/client';

const PEANUTS = 'I am allergic to peanuts';
const NOTE = 'We deploy the shop with Kamal on Fridays';
const PASSPHRASE = 'correct horse battery';

const home = mkdtempSync(join(tmpdir(), 'keepsake-'));
const shop = join(home, 'shop');
const rigs = {};
let mcp;

/** Gives each browser a memory with its name. It is pinned, so it is sent regardless of the model's score. */
async function fill(rig, browser) {
  await rig.ask('eraseEverything', {});
  await rig.ask('changeSettings', { consented: true, language: 'en' });
  const ids = [];
  for (const text of [`I read the news in ${browser}`, PEANUTS]) ids.push((await rig.ask('addMemory', { text })).token);
  await rig.ask('markMemories', { ids, mark: 'pin' });
  await until('the model to have read both', async () =>
    (await rig.ask('listMemories', { offset: 0, limit: 9 })).rows.every(({ topic }) => topic),
  );
}

const allow = (rig, client = 'claude-code') => rig.ask('allowClient', { client, grant: { ...GRANT, owner: '' } });
const recalled = async (session = mcp) => (await session.call('recall', { message: 'What should I read?' })).text;
const recalls = (words, session?) => until(`"${words}"`, async () => (await recalled(session)).includes(words));

beforeAll(async () => {
  mkdirSync(shop);
  for (const browser of BROWSERS) rigs[browser] = await launchWithCompanion(browser, await claudeStandIn(), { home });
  mcp = await rigs[BROWSERS[0]].companion.mcp({ cwd: shop });
}, 240_000);
afterAll(async () => {
  await mcp?.close();
  for (const rig of Object.values(rigs)) await rig.close();
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

// Each browser's tests run in order and depend on each other.
describe.each(BROWSERS)('%s', (browser) => {
  test('nothing reaches Keepsake until the switch is on, and connecting loads no model', async () => {
    const rig = rigs[browser];
    expect(await recalled()).toContain('cannot be reached');
    await rig.turnCompanion('on');
    await recalls('has not been set up');
    expect(await rig.ask('modelStatus', {})).toEqual({ state: 'asleep' });
  });

  test('the user allows a client, approves a sensitive memory and keeps its note, all from the library', async () => {
    const rig = rigs[browser];
    await fill(rig, browser);
    expect(await recalled()).toContain('until the user allows it');
    const screen = await Screen.inTab(rig, 'library.html#companion');
    await screen.shows('Connected.');
    await screen.press('Allow…');
    await screen.press('Allow');
    await screen.shows('Can read: its working folder, Personal');

    const block = await recalled();
    expect(block).toContain(`I read the news in ${browser}`);
    expect(block).not.toContain('peanuts');
    expect((await mcp.call('search_chats', { query: 'news' })).text).toContain('not allowed Claude Code to search');
    await screen.press(`Approve: ${PEANUTS}`);
    await screen.shows('Approved for this app (1)');
    expect(await rig.companion.hook('What should I cook?', { cwd: shop })).toContain(PEANUTS);

    expect(await mcp.call('remember', { text: NOTE })).toMatchObject({ isError: false });
    await screen.shows(NOTE);
    await screen.press(`Keep in Personal: ${NOTE}`);
    await screen.hides(NOTE, '.client-matter');
    expect((await rig.ask('listMemories', { query: 'Kamal', offset: 0, limit: 9 })).rows).toMatchObject([
      { space: '' },
    ]);

    await screen.press('View sent log');
    await screen.shows('Claude Code', '.sent-entry');
    await screen.close();
  });

  test('a host that exits, as in an upgrade, is restarted', async () => {
    await stopHosts(companionFolderIn(home));
    await until('a new host', async () => (await recalled()).includes(browser));
  });

  test('while the store is locked, tools report it and the hook adds nothing', async () => {
    const rig = rigs[browser];
    await rig.ask('changePassphrase', { next: PASSPHRASE });
    await rig.ask('lock', {});
    expect(await mcp.call('profile')).toEqual({ isError: true, text: expect.stringContaining('locked') });
    expect(await rig.companion.hook('What should I read?', { session_id: 'locked' })).toBe('');
    await rig.ask('unlock', { passphrase: PASSPHRASE });
  });

  test('revoking the permission stops the host', async () => {
    await rigs[browser].inExtension("chrome.permissions.remove({ permissions: ['nativeMessaging'] })");
    await until('the host to end', async () => (await recalled()).includes('cannot be reached'));
  });
});

test('with two browsers and two clients, each client is served by the browser that allowed it', async () => {
  const { chromium, firefox } = rigs;
  await chromium.turnCompanion('on');
  await chromium.ask('unlock', { passphrase: PASSPHRASE });
  await firefox.turnCompanion('on');
  await firefox.ask('removeClient', { client: 'claude-code' });
  await allow(firefox, 'claude-desktop');
  const desktop = await firefox.companion.mcp({ args: ['--client', 'claude-desktop'] });
  onTestFinished(desktop.close);
  await Promise.all([recalls('chromium'), recalls('firefox', desktop)]);
  const blocks = await Promise.all([recalled(), recalled(desktop)]);
  expect(blocks.map((block) => block.match(/chromium|firefox/g))).toEqual([['chromium'], ['firefox']]);
});

test('the Companion page and its dialog are accessible', async () => {
  const screen = await Screen.inTab(rigs.chromium, 'library.html#companion');
  await screen.shows('Approved for this app (1)');
  expect(await screen.violations()).toEqual([]);
  await screen.press('Change…');
  await screen.shows('Search past chats');
  expect(await screen.violations()).toEqual([]);
});
