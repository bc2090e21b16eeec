import { delay } from 'es-toolkit';
import { afterAll, afterEach, beforeAll, beforeEach, describe } from 'vitest';
import type { RequestType } from '../../src/domain/protocol';
import type { TabDescription, TabRequest } from '../../src/domain/protocol/page';
import { BROWSERS, launch, until, welcomed, type BrowserName, type ChatTab, type Rig } from '../harness';
import type { StandIn } from '../stand-in/stand-in';

/** Once pinned, this is sent with every first message, regardless of the model's score. */
export const PINNED = 'Keep answers short';

export const GRAZ = 'I live in Graz, so where can I go hiking this weekend?';
export const REX = 'I have a dog called Rex, so which parks would suit us?';
export const AWKWARD = 'Why  does this fail?\n\n    if (a < b) { run("<i>") }\n\n\n为什么？';

export function deferred(): { promise: Promise<void>; resolve(): void } {
  let resolve!: () => void;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}

/** One browser shared by a file of tests. Each test starts with an empty store and consent given. */
export class Session<Site extends StandIn> {
  rig!: Rig<Site>;
  readonly tabs: ChatTab[] = [];

  constructor(readonly browser: BrowserName) {}

  get site(): Site {
    return this.rig.site;
  }

  /** Opens a chat tab, and waits until the content script knows the account or has a reason not to. */
  async open(path?: string): Promise<ChatTab> {
    for (const tab of this.tabs.splice(0)) await tab.page.close();
    const tab = await this.rig.openChat(path);
    this.tabs.push(tab);
    await until('the content script', async () => {
      const { place, health } = await this.describeTab();
      return place || health !== 'ok' || !(await this.rig.ask('overview', {})).settings.consented;
    });
    return tab;
  }

  get sentTexts(): string[] {
    return this.site.sent.map(({ text }) => text);
  }

  /** Opens a new chat, types the draft, and waits for a pinned memory on the chip. */
  async drafted(draft: string): Promise<ChatTab> {
    await this.pin();
    const tab = await this.open();
    await tab.type(draft);
    await tab.overlayShows(PINNED, '.chip');
    return tab;
  }

  /** The user's messages in each stored chat. */
  async chats(): Promise<string[][]> {
    const range = { offset: 0, limit: 500 };
    const { rows } = await this.rig.ask('listChats', range);
    const chats = await Promise.all(
      rows.map(({ key }) => this.rig.ask('readTurns', { chat: key, query: '', ...range })),
    );
    return chats.map((turns) => turns.filter(({ role }) => role === 'user').map(({ text }) => text));
  }

  /** Imports a one-message chat as an export of the open site would, with a different message id. */
  async imports(chatId: string, text: string): Promise<void> {
    const { site } = (await this.describeTab()).place!;
    const choices = { leftOut: [] };
    const start = { signature: chatId, choices, sites: [site], sizes: { [`${site}:${chatId}`]: 1 }, statements: [] };
    const { id } = await this.rig.ask('startImport', start);
    const turns = [{ id: 'exported', role: 'user' as const, text, at: Date.now() - 60_000 }];
    await this.rig.ask('importChats', {
      id,
      chats: [{ site, id: chatId, url: '', title: '', project: 'none', turns }],
      upTo: 1,
    });
    await this.rig.ask('finishImport', { id });
  }

  async memories(): Promise<string[]> {
    const { rows } = await this.rig.ask('listMemories', { offset: 0, limit: 100 });
    // Pending memories count too, so that tests of the page do not depend on the reader's confidence.
    return rows.filter(({ status }) => status === 'active' || status === 'pending').map(({ text }) => text);
  }

  async learns(words: string): Promise<void> {
    await until(`a memory of "${words}"`, async () => (await this.memories()).some((text) => text.includes(words)));
  }

  async stores(words: string): Promise<void> {
    await until(`"${words}" to be stored`, async () => (await this.storedText()).includes(words));
  }

  async pin(text: string = PINNED): Promise<string> {
    const id = crypto.randomUUID();
    await this.rig.ask('addMemory', { id, text });
    await this.rig.ask('markMemories', { ids: [id], mark: 'pin' });
    return id;
  }

  private inChatTab<Value>(useTabId: string): Promise<Value> {
    const tabs = `chrome.tabs.query({ url: 'https://${this.site.host}/*' })`;
    return this.rig.inExtension(`${tabs}.then(([{ id: tabId }]) => ${useTabId})`);
  }

  /** Delays the open tab's recall requests until the returned function is called. */
  async holdRecall(): Promise<() => Promise<unknown>> {
    // Wait for background work first. A later store change would make the chip stale while it cannot be refreshed.
    const rows = async () => (await this.rig.ask('listMemories', { offset: 0, limit: 100 })).rows;
    await until('the model to have read each memory', async () => (await rows()).every(({ topic }) => topic));
    const revision = (): Promise<string> => this.rig.inExtension('chrome.storage.local.get().then(JSON.stringify)');
    await until('the store to settle', async () => (await revision()) === (await delay(1500).then(revision)));
    return this.hold('recall');
  }

  /** Like `holdRecall`, for any type of request. */
  async hold(type: RequestType): Promise<() => Promise<unknown>> {
    const inScript = (func: string): Promise<unknown> =>
      this.inChatTab(`chrome.scripting.executeScript({ target: { tabId }, func: () => { ${func} } })`);
    await inScript(`const { runtime } = globalThis.browser ?? chrome, send = runtime.sendMessage.bind(runtime);
      const held = new Promise((resolve) => (globalThis.release = resolve));
      runtime.sendMessage = (message) => (message.type === '${type}' ? held.then(() => send(message)) : send(message));`);
    return () => inScript('globalThis.release()');
  }

  tellTab<Reply>(request: TabRequest): Promise<Reply> {
    return this.inChatTab(`chrome.tabs.sendMessage(tabId, ${JSON.stringify(request)})`);
  }

  describeTab(): Promise<TabDescription> {
    return this.tellTab({ type: 'describe' });
  }

  badge(): Promise<string> {
    return this.inChatTab('chrome.action.getBadgeText({ tabId })');
  }

  /** Every row of every table as text. Binary bodies are decompressed if possible, and decoded. */
  storedText(): Promise<string> {
    return this.rig.inExtension(`(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const inflated = (row) =>
        new Response(new Blob([row.body]).stream().pipeThrough(new DecompressionStream('deflate')))
          .arrayBuffer()
          .then((body) => ({ ...row, body }), () => row);
      const rows = [await chrome.storage.local.get()];
      for (const { name } of await indexedDB.databases()) {
        const database = await done(indexedDB.open(name));
        for (const table of database.objectStoreNames) {
          rows.push(await Promise.all((await done(database.transaction(table).objectStore(table).getAll())).map(inflated)));
        }
        database.close();
      }
      const isBinary = (value) => ArrayBuffer.isView(value) || value instanceof ArrayBuffer;
      return JSON.stringify(rows, (key, value) => (isBinary(value) ? new TextDecoder().decode(value) : value));
    })()`);
  }
}

export function inEachBrowser<Site extends StandIn>(
  standIn: () => Promise<Site>,
  tests: (session: Session<Site>) => void,
): void {
  describe.each(BROWSERS)('%s', (browser) => {
    const session = new Session<Site>(browser);
    beforeAll(async () => {
      session.rig = await launch(browser, await standIn());
      await welcomed(session.rig);
    });
    beforeEach(async () => {
      session.site.reset();
      await session.rig.ask('eraseEverything', {});
      await session.rig.ask('changeSettings', { consented: true, mode: 'automatic', pausedUntil: 0, language: 'auto' });
    });
    afterEach(async () => {
      for (const tab of session.tabs.splice(0)) await tab.page.close();
    });
    afterAll(() => session.rig?.close());
    tests(session);
  });
}
