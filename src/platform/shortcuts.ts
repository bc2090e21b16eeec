// The keyboard shortcut and the context menu.
import { browser } from 'wxt/browser';
import type { Learned, Place } from '../domain/protocol/page';
import { originPattern, type SiteAccess } from '../domain/site';
import { sitesTurnedOn } from './site-access';
import { describeTab, tellTab } from './tabs';

const REMEMBER = 'remember-selection';

export function offerShortcuts(
  sites: SiteAccess[],
  remember: (place: Place, text: string) => Promise<Learned[]>,
): void {
  browser.commands.onCommand.addListener((_, tab) => tab?.id && void tellTab(tab.id, { type: 'openPicker' }));

  const menuPages = async (): Promise<string[]> => {
    const on = await sitesTurnedOn(sites);
    // An empty list would mean every page.
    return sites.filter((site) => !site.isOptional || on.includes(site)).map(originPattern);
  };
  browser.runtime.onInstalled.addListener(async () => {
    await browser.contextMenus.removeAll();
    browser.contextMenus.create({
      id: REMEMBER,
      title: browser.i18n.getMessage('rememberSelection'),
      contexts: ['selection'],
      documentUrlPatterns: await menuPages(),
    });
  });
  for (const change of [browser.permissions.onAdded, browser.permissions.onRemoved]) {
    change.addListener(async () => browser.contextMenus.update(REMEMBER, { documentUrlPatterns: await menuPages() }));
  }

  browser.contextMenus.onClicked.addListener(async ({ selectionText }, tab) => {
    const place = tab?.id ? (await describeTab(tab.id))?.place : undefined;
    if (!tab?.id || !place || !selectionText) return;
    await tellTab(tab.id, { type: 'showLearned', learned: await remember(place, selectionText) });
  });
}
