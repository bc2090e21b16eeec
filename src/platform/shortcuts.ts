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
  async function offerMenu(): Promise<void> {
    const item = { title: browser.i18n.getMessage('rememberSelection'), documentUrlPatterns: await menuPages() };
    await browser.contextMenus
      .update(REMEMBER, item)
      .catch(() => browser.contextMenus.create({ ...item, id: REMEMBER, contexts: ['selection'] }));
  }
  // At every start, because Firefox drops the menu at an update, and fires no event for an update made while it was closed.
  void offerMenu();
  for (const change of [browser.permissions.onAdded, browser.permissions.onRemoved]) change.addListener(offerMenu);

  browser.contextMenus.onClicked.addListener(async ({ selectionText }, tab) => {
    if (!tab?.id || !selectionText) return;
    const place = (await describeTab(tab.id))?.place;
    const learned = place ? await remember(place, selectionText).catch(() => []) : [];
    await tellTab(tab.id, { type: 'showLearned', learned });
  });
}
