// A real browser with the built extension, which can reach a stand-in site and nothing else.
import type { Browser, Page } from 'puppeteer-core';
import type { Envelope, Replies, RequestOf, RequestType } from '../../src/domain/protocol';
import { serve } from '../stand-in/serve';
import type { StandIn } from '../stand-in/stand-in';
import { ChatTab } from './chat-tab';
import { launchChromium } from './chromium';
import type { BrowserName } from './executables';
import { launchFirefox } from './firefox';
import { until } from './until';

export { BROWSERS, type BrowserName } from './executables';
export { until, type ChatTab };

const VIEWPORT = { width: 1100, height: 720 };

export interface Rig<Site extends StandIn = StandIn> {
  browser: Browser;
  site: Site;
  /** Opens the site in a new tab, by default on a new chat, and waits for the composer. */
  openChat(path?: string): Promise<ChatTab>;
  openExtensionPage(path: string): Promise<Page>;
  /** Calls the engine as one of the extension's own pages. */
  ask<Type extends RequestType>(type: Type, request: RequestOf<Type>): Promise<Replies[Type]>;
  /** Evaluates an expression where the `chrome.*` APIs are at hand. */
  inExtension<Value>(expression: string): Promise<Value>;
  killBackground(): Promise<void>;
  /** Keeps the background from answering for a while. Returns as that begins. */
  stallBackground(ms: number): Promise<void>;
  /** Installs the build over itself, which orphans the scripts in open tabs. */
  update(): Promise<void>;
  close(): Promise<void>;
}

export async function launch<Site extends StandIn>(
  name: BrowserName,
  site: Site,
  { headless = true, args = [] }: { headless?: boolean; args?: string[] } = {},
): Promise<Rig<Site>> {
  const served = await serve(site);
  const driver = await (name === 'firefox' ? launchFirefox : launchChromium)({ served, headless, args });
  // The manifest shown in a tab has the extension's origin and APIs, and runs none of its code.
  let extensionPage: Promise<Page> | undefined;
  const inertPage = (): Promise<Page> => (extensionPage ??= driver.openExtensionPage('manifest.json'));

  const rig: Rig<Site> = {
    browser: driver.browser,
    site,
    async openChat(path = site.newChatPath) {
      const tab = new ChatTab(await driver.browser.newPage(), site, driver);
      if (headless) await tab.page.setViewport(VIEWPORT);
      await tab.page.goto(`https://${site.host}${path}`);
      await tab.ready();
      return tab;
    },
    openExtensionPage: driver.openExtensionPage,
    inExtension: async <Value>(expression: string) => (await inertPage()).evaluate(expression) as Promise<Value>,
    async ask<Type extends RequestType>(type: Type, request: RequestOf<Type>) {
      const message = JSON.stringify({ to: 'engine', type, request });
      const envelope = await rig.inExtension<Envelope<Replies[Type]>>(`chrome.runtime.sendMessage(${message})`);
      if ('error' in envelope) throw new Error(`${type}: ${envelope.error}`);
      return envelope.value;
    },
    killBackground: async () => driver.killBackground(await inertPage()),
    async stallBackground(ms) {
      const spin = `for (const end = Date.now() + ${ms}; Date.now() < end; );`;
      await driver.runInBackground(await inertPage(), `setTimeout(() => { ${spin} })`);
    },
    async update() {
      await (await extensionPage)?.close();
      extensionPage = undefined;
      await driver.install();
    },
    async close() {
      await driver.close();
      served.close();
    },
  };
  await driver.install();
  return rig;
}
