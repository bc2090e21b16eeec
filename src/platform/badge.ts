import { browser } from 'wxt/browser';
import type { TabHealth } from '../domain/protocol/page';

type Warning = 'siteChanged' | 'noAccount' | 'needsAttention';

const WARNINGS: Partial<Record<TabHealth, Warning>> = { 'site-changed': 'siteChanged', 'no-account': 'noAccount' };

/** Marks the toolbar button on a tab where Keepsake has stopped working, so that it never fails silently. */
export async function showHealth(tabId: number, health: TabHealth, isStuck: boolean): Promise<void> {
  const warning = WARNINGS[health] ?? (isStuck ? 'needsAttention' : undefined);
  await Promise.allSettled([
    browser.action.setBadgeText({ tabId, text: warning ? '!' : '' }),
    browser.action.setBadgeBackgroundColor({ tabId, color: '#c2410c' }),
    browser.action.setTitle({ tabId, title: browser.i18n.getMessage(warning ?? 'name') }),
  ]);
}
