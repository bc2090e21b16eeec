import { browser } from 'wxt/browser';
import type { TabHealth } from '../domain/protocol/page';

type Warning = 'siteChanged' | 'noAccount' | 'unknownPage' | 'needsAttention';

const WARNINGS: Partial<Record<TabHealth, Warning>> = {
  'site-changed': 'siteChanged',
  'no-account': 'noAccount',
  'unknown-page': 'unknownPage',
};

async function showBadge(
  tabId: number | undefined,
  text: string,
  color: string,
  title: Warning | 'locked' | 'name',
): Promise<void> {
  await Promise.allSettled([
    browser.action.setBadgeText({ tabId, text }),
    browser.action.setBadgeBackgroundColor({ tabId, color }),
    browser.action.setTitle({ tabId, title: browser.i18n.getMessage(title) }),
  ]);
}

/** A chat tab has a badge of its own, which hides the one for all tabs. */
export const showLock = (isLocked: boolean, tabId?: number): Promise<void> =>
  showBadge(tabId, isLocked ? '🔒' : '', '#e7e5e4', isLocked ? 'locked' : 'name');

/** Marks the toolbar button on a tab where Keepsake has stopped working, so that it never fails silently. */
export async function showHealth(tabId: number, health: TabHealth, isStuck: boolean): Promise<void> {
  const warning = WARNINGS[health] ?? (isStuck ? 'needsAttention' : undefined);
  await showBadge(tabId, warning ? '!' : '', '#c2410c', warning ?? 'name');
}
