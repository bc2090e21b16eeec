import { afterEach, expect, test } from 'vitest';
import { DAY } from '../../src/domain/time';
import { splitBlock } from '../../src/text/block';
import { checkBackup, restoreBackup } from '../../src/transfer/backup/restore';
import { writeBackup } from '../../src/transfer/backup/write';
import { importFiles } from '../../tools/replay/import-files';
import { until } from '../harness';
import { captureChat } from '../harness/capture-chat';
import { Screen } from '../harness/screen';
import { claudeStandIn } from '../stand-in/claude';
import { claudeChat, fileOf } from '../support/exports';
import { GRAZ, inEachBrowser, PINNED, REX } from './session';

inEachBrowser(claudeStandIn, (session) => {
  const ask = (type, request = {}) => session.rig.ask(type, request);
  const isChromium = session.browser === 'chromium';
  const found = async (query) => (await ask('searchChats', { query, offset: 0, limit: 20 })).rows;
  let isTampered = false;

  async function restart() {
    // Firefox's old background page keeps answering for a moment after it is told to reload.
    const page = 'browser.runtime.getBackgroundPage()';
    if (!isChromium) await session.rig.inExtension(`${page}.then((old) => void (old.isOld = true))`);
    await session.rig.killBackground();
    if (!isChromium)
      await until('the reload', () => session.rig.inExtension(`${page}.then((now) => now && !now.isOld, () => false)`));
    await until('a new background', () => ask('overview').catch(() => false));
  }

  /** Runs statements with `scope` as the background's global object. The next test gets a fresh background. */
  function tamper(statements) {
    isTampered = true;
    const scope = isChromium ? 'self' : 'await browser.runtime.getBackgroundPage()';
    return session.rig.runInBackground(`(async () => { const scope = ${scope}; ${statements} })()`);
  }
  afterEach(async () => {
    if (isTampered) await restart();
    isTampered = false;
  });

  /** Passes each model call as JSON to `decide`, which can drop the call by returning true or throwing. */
  const interceptModel = (decide) =>
    tamper(`const { prototype } = scope.BroadcastChannel, { postMessage } = prototype;
      prototype.postMessage = function (message) { if (!(${decide})(JSON.stringify(message))) postMessage.call(this, message); };`);

  async function popupShows(text) {
    const popup = await Screen.inTab(session.rig, 'popup.html');
    await popup.shows(text);
    await popup.close();
  }

  test('an import and a restore complete when the background is killed during each request', async () => {
    const killing = async (type, request) => {
      ask(type, request).catch(() => {});
      await restart();
      return ask(type, request);
    };
    const handlers = new Proxy({}, { get: (_, type) => (request) => killing(type, request) });
    await importFiles({ handlers }, [fileOf([claudeChat('a', [GRAZ]), claudeChat('b', [REX])])]);
    await session.learns('Graz');
    await session.learns('Rex');
    const contents = async () => [(await session.memories()).toSorted(), (await session.chats()).toSorted()];
    const before = await contents();
    expect(before[1]).toEqual([[REX], [GRAZ]]);

    const file = await writeBackup(ask);
    await ask('eraseEverything');
    await ask('changeSettings', { consented: true });
    await restoreBackup(killing, await checkBackup(file));
    expect(await contents()).toEqual(before);
  });

  test('a chat is learned from although the model is killed while reading it', async () => {
    await restart();
    const kill = isChromium ? 'chrome.offscreen.closeDocument()' : 'scope.lastWorker.terminate()';
    if (!isChromium)
      await tamper(
        'const { Worker } = scope; scope.Worker = function (...args) { return (scope.lastWorker = new Worker(...args)); };',
      );
    await interceptModel(
      `(call) => call.includes('"read"') && !scope.wasKilled && (scope.wasKilled = true, ${kill}, true)`,
    );
    await captureChat(session.rig, GRAZ);
    await session.learns('Graz');
    expect([await tamper('return scope.wasKilled'), (await ask('overview')).parkedChats]).toEqual([true, 0]);
  });

  test('a message is sent while the model hangs, and is learned from after the model restarts', async () => {
    const tab = await session.drafted('Hello.');
    await interceptModel('() => (scope.hung ??= scope.performance.now()) + 5000 > scope.performance.now()');
    await tab.type(` ${GRAZ}`);
    await until('the hang', () => tamper('return scope.hung'));
    expect(splitBlock(await tab.send()).typed).toBe(`Hello. ${GRAZ}`);
    await session.learns('Graz');
  });

  test(
    'a chat whose job crashes is parked and reported in the popup, and other chats continue',
    { timeout: 180_000 },
    async () => {
      await interceptModel(
        `(call) => { if (call.includes('"read"') && call.includes('Rex')) throw new Error('crash'); }`,
      );
      await captureChat(session.rig, REX);
      await captureChat(session.rig, GRAZ);
      await session.learns('Graz');
      await popupShows('could not read some of your chats');
      await restart();
      await ask('retryParked');
      await session.learns('Rex');
      expect(await ask('overview')).toMatchObject({ parkedChats: 0 });
    },
  );

  test('on a full disk the popup says so, old data is intact, and a backup and forgetting work', async () => {
    await captureChat(session.rig, GRAZ);
    const id = await session.pin();
    const spareRoom = `navigator.storage.getDirectory().then((folder) => folder.getFileHandle('spare-room')).then((file) => file.getFile())`;
    const holdsRoom = async () => (await session.rig.inExtension(`${spareRoom}.then(({ size }) => size, () => 0)`)) > 0;
    await until('the spare room', holdsRoom);
    // Simulates a disk that is full until the reserved space is released.
    await tamper(`const { put } = scope.IDBObjectStore.prototype, folder = scope.FileSystemDirectoryHandle.prototype, { removeEntry } = folder;
      let isFull = true;
      folder.removeEntry = function (name) { return removeEntry.call(this, name).then(() => void (isFull = false)); };
      scope.IDBObjectStore.prototype.put = function (...args) {
        if (isFull) throw new scope.DOMException('Full', 'QuotaExceededError');
        return put.apply(this, args);
      };`);
    await expect(captureChat(session.rig, REX)).rejects.toThrow('no room');
    await popupShows('Storage is full');
    expect(await session.chats()).toEqual([[GRAZ]]);
    expect(await (await writeBackup(ask)).text()).toContain(PINNED);
    await ask('forgetMemories', { ids: [id] });
    expect([await session.storedText(), await holdsRoom()]).toEqual([expect.not.stringContaining(PINNED), true]);
  });

  test('damaged indexes are rebuilt automatically', async () => {
    await captureChat(session.rig, GRAZ);
    await until('the vectors', async () => (await ask('indexStatus')).waiting === 0);
    await session.rig
      .inExtension(`new Promise((resolve) => (indexedDB.open('keepsake').onsuccess = ({ target: { result } }) => {
      const tables = ['claimIndexes', 'turnShards', 'turnWords', 'turnVectors'], writing = result.transaction(tables, 'readwrite');
      for (const table of tables) writing.objectStore(table).openCursor().onsuccess = ({ target: { result: row } }) =>
        row.update({ ...row.value, body: new TextEncoder().encode('scrambled') });
      writing.oncomplete = () => resolve(result.close());
    }))`);
    expect(await session.storedText()).toContain('scrambled');
    await restart();
    await until('the repair', async () => !(await session.storedText()).includes('scrambled'));
    expect((await found('hiking'))[0].text).toBe(GRAZ);
    expect((await ask('listMemories', { query: 'Graz', offset: 0, limit: 1 })).total).toBe(1);
  });

  test('a clock that is ten years ahead, then behind, and then right again loses nothing', async () => {
    await captureChat(session.rig, GRAZ);
    const before = await session.memories();
    const shiftClock = (days) =>
      tamper(`const now = (scope.trueNow ??= scope.Date.now); scope.Date.now = () => now() + ${days * DAY};`);
    await shiftClock(3650);
    expect(await ask('forgetLastHour')).toMatchObject({ messages: 0 });
    expect(await session.memories()).toEqual([]);
    await shiftClock(-3650);
    expect(await ask('forgetLastHour')).toMatchObject({ messages: 0 });
    await shiftClock(0);
    expect([await session.memories(), await session.chats()]).toEqual([before, [[GRAZ]]]);
  });

  test('ten tabs that open at once are each stored once', async () => {
    const texts = Array.from({ length: 10 }, (_, i) => `What is ${i} squared?`);
    const paths = texts.map((text) => session.site.seed([text]));
    const pages = [];
    for (const _ of paths) pages.push(await session.rig.browser.newPage());
    await Promise.all(pages.map((page, i) => page.goto(`https://${session.site.host}${paths[i]}`)));
    await until('all ten', async () => (await session.chats()).length === 10);
    expect((await session.chats()).flat().toSorted()).toEqual(texts);
    for (const page of pages) await page.close();
  });

  // This test must be last, because it uninstalls the extension. A content script sees no difference from being
  // disabled.
  test('if Keepsake is disabled while a draft is open, the message is sent once and as typed', async () => {
    const tab = await session.drafted('Hello');
    await session.rig.inExtension('void setTimeout(() => chrome.management.uninstallSelf(), 100)');
    await until('Keepsake to go', () =>
      ask('overview').then(
        () => false,
        () => true,
      ),
    );
    await tab.type('!');
    expect([await tab.send(), session.sentTexts]).toEqual(['Hello!', ['Hello!']]);
  });
});
