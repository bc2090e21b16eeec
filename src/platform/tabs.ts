import { browser } from 'wxt/browser';
import type { TabDescription, TabRequest } from '../domain/protocol/page';

/** A tab with no live content script does not answer, which is no error. */
export const tellTab = (tabId: number, request: TabRequest): Promise<unknown> =>
  browser.tabs.sendMessage(tabId, request).catch(() => undefined);

export const describeTab = (tabId: number): Promise<TabDescription | undefined> =>
  tellTab(tabId, { type: 'describe' }) as Promise<TabDescription | undefined>;
