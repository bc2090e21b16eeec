// A real browser with the built extension, which can reach a stand-in site and nothing else.
import type { Browser, Page } from 'puppeteer-core';
import type { Envelope } from '../../src/domain/envelope';
import type { Replies, RequestOf, RequestType } from '../../src/domain/protocol';
import { SITES } from '../../src/sites/catalogue';
import { serve } from '../stand-in/serve';
import type { StandIn } from '../stand-in/stand-in';
import { ChatTab } from './chat-tab';
import { launchChromium } from './chromium';
import type { Driver, DriverOptions } from './driver';
import type { BrowserName } from './executables';
import { launchFirefox } from './firefox';
import { Screen } from './screen';
import { until } from './until';

export { BROWSERS, type BrowserName } from './executables';
export { until, type ChatTab };

const VIEWPORT = { width: 1100, height: 720 };

export interface Rig<Site extends StandIn = StandIn> {
  browser: Browser;
  site: Site;
  /** Opens the site in a new tab, by default on a new chat, and waits for the composer. */
  openChat(path?: string, site?: StandIn): Promise<ChatTab>;
  /** Turns a site on or off on the library's Sites page. */
  turn(site: StandIn, state: 'on' | 'off'): Promise<void>;
  openExtensionPage(path: string): Promise<Page>;
  installOther: Driver['installOther'];
  /** Sends a request to the engine as an extension page. */
  ask<Type extends RequestType>(type: Type, request: RequestOf<Type>): Promise<Replies[Type]>;
  /** Evaluates an expression where the `chrome.*` APIs are available. */
  inExtension<Value>(expression: string): Promise<Value>;
  killBackground(): Promise<void>;
  /** Evaluates an expression on the background's thread. In Firefox the global object is not the background's. */
  runInBackground(expression: string): Promise<unknown>;
  /** Installs the build over itself, which orphans the scripts in open tabs. */
  update(): Promise<void>;
  close(): Promise<void>;
}

export interface LaunchOptions extends Omit<DriverOptions, 'served' | 'headless' | 'args'> {
  headless?: boolean;
  installed?: boolean;
  args?: string[];
  /** Other sites that the browser can reach. Keepsake is not turned on for them. */
  alongside?: StandIn[];
}

export async function launch<Site extends StandIn>(
  name: BrowserName,
  site: Site,
  { headless = true, args = [], alongside = [], installed = true, ...more }: LaunchOptions = {},
): Promise<Rig<Site>> {
  const served = await serve([site, ...alongside]);
  const driver = await (name === 'firefox' ? launchFirefox : launchChromium)({ served, headless, args, ...more });
  // A tab showing the manifest has the extension's origin and APIs, but runs none of its code.
  let extensionPage: Promise<Page> | undefined;
  const inertPage = (): Promise<Page> => (extensionPage ??= driver.openExtensionPage('manifest.json'));

  const rig: Rig<Site> = {
    browser: driver.browser,
    site,
    async openChat(path, on = site) {
      const tab = new ChatTab(await driver.browser.newPage(), on, driver);
      if (headless) await tab.page.setViewport(VIEWPORT);
      await tab.page.goto(`https://${on.host}${path ?? on.newChatPath}`);
      await tab.ready();
      return tab;
    },
    async turn({ host }, state) {
      const { id, name: label } = SITES.find((one) => one.host === host)!;
      if (state === 'on') await driver.approve(host);
      const screen = await Screen.inTab(rig, 'library.html#sites');
      await screen.press(label, 'main');
      const scripts = `chrome.scripting.getRegisteredContentScripts({ ids: ['${id}'] })`;
      await until(
        `${host} to be ${state}`,
        async () => (await rig.inExtension<object[]>(scripts)).length === Number(state === 'on'),
      );
      await screen.close();
    },
    openExtensionPage: driver.openExtensionPage,
    installOther: driver.installOther,
    inExtension: async <Value>(expression: string) => (await inertPage()).evaluate(expression) as Promise<Value>,
    async ask<Type extends RequestType>(type: Type, request: RequestOf<Type>) {
      const message = JSON.stringify({ to: 'engine', type, request });
      const envelope = await rig.inExtension<Envelope<Replies[Type]>>(`chrome.runtime.sendMessage(${message})`);
      if ('error' in envelope) throw new Error(`${type}: ${envelope.error}`);
      return envelope.value;
    },
    killBackground: async () => driver.killBackground(await inertPage()),
    runInBackground: async (expression) => driver.runInBackground(await inertPage(), expression),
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
  if (installed) await driver.install();
  if (SITES.some(({ host, isOptional }) => isOptional && host === site.host)) await rig.turn(site, 'on');
  return rig;
}

/** Waits for the welcome page that installing opens, so that it cannot come to the front during a test. */
export const welcomed = (rig: Rig): Promise<unknown> =>
  until('the welcome page', () =>
    rig.inExtension("chrome.extension.getViews().some(({ location }) => location.pathname === '/welcome.html')"),
  );
