import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { requests } from '../../src/domain/protocol';
import { BROWSERS, launch, until } from '../harness';
import { buildFolder } from '../harness/build-folder';
import { Screen } from '../harness/screen';
import { claudeStandIn } from '../stand-in/claude';
import { GRAZ, PINNED, Session } from './session';

/** Listed explicitly, so that allowing chat pages a new request also needs a change here. */
const OPEN_TO_CHAT_PAGES =
  'answerRequest approveLearned capture feedback greet learnedSince listUnread noteUnread offerExcerpt openTraces overlayAssets pick pickExcerpts recall recordSent skipChat stillLearned takeNotes takeRequestNotes undoFeedback undoLearned undoRequest updateFromLearned withdrawSent';
/** Hosts that Firefox itself contacts. */
const FIREFOX_OWN = /(?:^|\.)(?:mozilla\.(?:com|net|org)|firefox\.com)$/;

test.each([
  ['chrome', ['offscreen']],
  ['firefox', []],
])('the %s build asks for exactly these permissions', (browser, more) => {
  const manifest = JSON.parse(readFileSync(join(buildFolder(browser), 'manifest.json'), 'utf8'));
  const powers = Object.keys(manifest).filter((key) =>
    /permissions|accessible|connectable|sandbox|incog|policy$/.test(key),
  );
  expect(
    Object.fromEntries(powers.filter((key) => !key.startsWith('cross_origin')).map((key) => [key, manifest[key]])),
  ).toEqual({
    permissions: ['storage', 'unlimitedStorage', 'alarms', 'contextMenus', 'scripting', ...more],
    optional_permissions: ['nativeMessaging'],
    host_permissions: ['https://claude.ai/*'],
    optional_host_permissions: ['https://chatgpt.com/*', 'https://gemini.google.com/*'],
    incognito: 'not_allowed',
    content_security_policy: {
      extension_pages:
        "default-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; script-src 'self' 'wasm-unsafe-eval'; object-src 'self'",
    },
  });
  expect(manifest.content_scripts.map(({ matches, world, all_frames }) => ({ matches, world, all_frames }))).toEqual([
    { matches: ['https://claude.ai/*'] },
  ]);
});

/** The initiator of our requests is the extension or the site. Chromium's own requests have none. */
function hostsInNetLog(path) {
  const starts = readFileSync(path, 'utf8').matchAll(/"initiator":"(?:chrome-extension|https):.*?"url":"(http[^"]+)"/g);
  return Array.from(starts, ([, url]) => new URL(url).hostname);
}

describe.each(BROWSERS)('%s', (browser) => {
  const session = new Session(browser);
  const folder = mkdtempSync(join(tmpdir(), 'keepsake-'));
  const [netLog, proxied] = [join(folder, 'net.json'), []];
  let closing;
  const close = () => (closing ??= session.rig?.close());

  beforeAll(async () => {
    const args = browser === 'chromium' ? [`--log-net-log=${netLog}`] : [];
    session.rig = await launch(browser, await claudeStandIn(), { args, onProxied: (host) => proxied.push(host) });
    await session.rig.ask('changeSettings', { consented: true, language: 'en' });
    await session.pin();
    await session.open();
  });
  afterAll(async () => {
    await close();
    rmSync(folder, { recursive: true });
  });

  /** Runs a function in our content script's world, with its privileges. */
  const asContentScript = (func, ...args) =>
    session.rig.inExtension(`chrome.tabs.query({ url: 'https://claude.ai/*' })
      .then(([{ id }]) => chrome.scripting.executeScript({ target: { tabId: id }, func: ${func}, args: ${JSON.stringify(args)} }))
      .then(([{ result }]) => result)`);
  const SEND_ALL = `(types, request) => Promise.all(types.map((type) => chrome.runtime.sendMessage({ to: 'engine', type, request })))`;

  test('a content script can ask only about its own site, and cannot list, export or read the key', async () => {
    const types = Object.keys(requests);
    const replies = await asContentScript(SEND_ALL, types, {});
    expect(
      types
        .filter((_, i) => replies[i].code !== 'not-allowed')
        .toSorted()
        .join(' '),
    ).toBe(OPEN_TO_CHAT_PAGES);

    const { place } = await session.describeTab();
    const pick = async (site) =>
      (await asContentScript(SEND_ALL, ['pick'], { place: { ...place, site }, query: '' }))[0];
    expect(await pick('claude')).toMatchObject({ value: [{ text: PINNED }] });
    expect(await pick('chatgpt')).toMatchObject({ code: 'not-allowed' });

    const reach = `async () => [
      Object.keys(await chrome.storage.local.get()),
      await Promise.resolve().then(() => chrome.storage.session.get()).then(() => 'open', () => 'closed'),
    ]`;
    expect(await asContentScript(reach)).toEqual([['revision'], 'closed']);
  });

  test('every message is checked against its schema, and a bad one changes nothing', async () => {
    const types = [...Object.keys(requests), 'constructor', '__proto__', 'nothing', null];
    for (const request of [null, 'text', []]) {
      const replies = await session.rig.inExtension(
        `(${SEND_ALL})(${JSON.stringify(types)}, ${JSON.stringify(request)})`,
      );
      expect(types.filter((_, i) => replies[i].code !== 'bad-request')).toEqual([]);
    }
    expect(await session.memories()).toEqual([PINNED]);
  });

  test('extension pages cannot make network requests, even to the chat site', async () => {
    const library = await Screen.inTab(session.rig, 'library.html#memories');
    session.site.reset();
    const outcome = await library.page.evaluate(
      `fetch('https://claude.ai/api/organizations').then(() => 'sent', () => 'blocked')`,
    );
    expect([outcome, session.site.apiRequests]).toEqual(['blocked', []]);
    await library.close();
  });

  test('no request is sent to any other host, from installing to forgetting', async () => {
    await (await session.open()).say(GRAZ);
    await session.learns('Graz');
    await session.rig.ask('searchChats', { query: 'hiking', offset: 0, limit: 1 });
    await (await Screen.inTab(session.rig, 'popup.html')).close();
    const library = await Screen.inTab(session.rig, 'library.html#memories');
    for (const hash of await library.page.$$eval('nav a', (links) => links.map((link) => link.hash))) {
      await library.click(`nav a[href="${hash}"]`);
      await library.page.waitForSelector(`nav a[href="${hash}"][aria-current=page]`);
      await until('the page', () => library.text('h1'));
    }
    await session.rig.ask('forgetLastHour', {});
    await close();
    const hosts = browser === 'chromium' ? hostsInNetLog(netLog) : proxied.filter((host) => !FIREFOX_OWN.test(host));
    expect([...new Set(hosts)]).toEqual(['claude.ai']);
  });
});
