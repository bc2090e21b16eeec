import type { Browser, Page } from 'puppeteer-core';
import type { Served } from '../stand-in/serve';

/** The benchmark fills and indexes large stores in one call, which takes minutes on a busy machine. */
export const CALL_TIMEOUT_MS = 15 * 60_000;
export const OTHER_ID = 'other@keepsake.invalid';

export interface DriverOptions {
  /** The only hosts that the browser can reach. */
  served: Served;
  headless: boolean;
  args: string[];
  /** Overrides for the home folder, Chromium's temporary profile and the build folder. */
  home?: string;
  userDataDir?: string;
  build?: string;
  /** Called with every host that Firefox requests, including blocked ones. */
  onProxied?: (host: string) => void;
}

/** The operations that differ between browsers. */
export interface Driver {
  browser: Browser;
  /** Installs the build, or installs it again as an update would. */
  install(): Promise<void>;
  /** Grants the permission for this host in advance, because no driver can answer the prompt. */
  approve(host: string): Promise<void>;
  /** Installs a second extension, whose Firefox id must be `OTHER_ID`, and returns a function that opens its pages. */
  installOther(folder: string): Promise<(path: string) => Promise<Page>>;
  openExtensionPage(path: string): Promise<Page>;
  killBackground(extensionPage: Page): Promise<void>;
  /** Starts an expression on the background's thread. */
  runInBackground(extensionPage: Page, expression: string): Promise<unknown>;
  /** Sets `window.closedRoot` to the closed shadow root of the element that `host` selects. */
  exposeShadowRoot(page: Page, host: string): Promise<void>;
  close(): Promise<void>;
}
