// The keyboard shortcut and the context menu.
import { browser } from 'wxt/browser';
import type { Learned, Place } from '../domain/protocol/page';
import { describeTab, tellTab } from './tabs';

const REMEMBER = 'remember-selection';

export function offerShortcuts(remember: (place: Place, text: string) => Promise<Learned[]>): void {
  browser.commands.onCommand.addListener((_, tab) => tab?.id && void tellTab(tab.id, { type: 'openPicker' }));

  browser.runtime.onInstalled.addListener(async () => {
    await browser.contextMenus.removeAll();
    browser.contextMenus.create({
      id: REMEMBER,
      title: browser.i18n.getMessage('rememberSelection'),
      contexts: ['selection'],
      documentUrlPatterns: browser.runtime.getManifest().content_scripts?.flatMap(({ matches = [] }) => matches),
    });
  });

  browser.contextMenus.onClicked.addListener(async ({ selectionText }, tab) => {
    const place = tab?.id ? (await describeTab(tab.id))?.place : undefined;
    if (!tab?.id || !place || !selectionText) return;
    await tellTab(tab.id, { type: 'showLearned', learned: await remember(place, selectionText) });
  });
}
