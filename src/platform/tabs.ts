import { orderBy } from 'es-toolkit';
import { browser, type Browser } from 'wxt/browser';
import type { TabDescription, TabRequest } from '../domain/protocol/page';
import { siteKey } from '../domain/scope';
import { originPattern, type SiteAccess } from '../domain/site';

/** Resolves to undefined for a tab that has no running content script. */
export const tellTab = (tabId: number, request: TabRequest): Promise<unknown> =>
  browser.tabs.sendMessage(tabId, request).catch(() => undefined);

export const describeTab = (tabId: number): Promise<TabDescription | undefined> =>
  tellTab(tabId, { type: 'describe' }) as Promise<TabDescription | undefined>;

export const tabsOn = (site: Pick<SiteAccess, 'host'>): Promise<Browser.tabs.Tab[]> =>
  browser.tabs.query({ url: originPattern(site), discarded: false });

async function findTabOf(owner: string, host: string): Promise<Browser.tabs.Tab | undefined> {
  for (const tab of orderBy(await tabsOn({ host }), [({ lastAccessed = 0 }) => lastAccessed], ['desc'])) {
    const place = (await describeTab(tab.id!))?.place;
    if (place && siteKey(place.site, place.account) === owner) return tab;
  }
  return undefined;
}

/**
 * In Firefox a sign-in belongs to a container, which a new tab inherits from its opener. The opener is a tab of this
 * account if there is one, and otherwise the active tab.
 */
export async function openAsAccount(url: string, owner: string): Promise<void> {
  const [inFront] = await browser.tabs.query({ active: true, currentWindow: true });
  const opener = (import.meta.env.FIREFOX && (await findTabOf(owner, new URL(url).host))) || inFront;
  await browser.tabs.create({ url, openerTabId: opener?.id, windowId: opener?.windowId });
  if (opener && opener.windowId !== inFront?.windowId) await browser.windows.update(opener.windowId, { focused: true });
}
