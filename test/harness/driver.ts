import type { Browser, Page } from 'puppeteer-core';
import type { Served } from '../stand-in/serve';

export interface DriverOptions {
  /** The only host that the browser can reach. */
  served: Served;
  headless: boolean;
  args: string[];
}

/** What differs between the browsers. */
export interface Driver {
  browser: Browser;
  /** Installs the build, or installs it again as an update would. */
  install(): Promise<void>;
  openExtensionPage(path: string): Promise<Page>;
  killBackground(extensionPage: Page): Promise<void>;
  /** Starts an expression on the background's thread. */
  runInBackground(extensionPage: Page, expression: string): Promise<unknown>;
  /** Sets `window.closedRoot` to the closed shadow root of the element that `host` selects. */
  exposeShadowRoot(page: Page, host: string): Promise<void>;
  close(): Promise<void>;
}
