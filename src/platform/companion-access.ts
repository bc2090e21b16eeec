// The companion is on while we hold the permission to talk to it, and that is the only record of it.
import { browser, type Browser } from 'wxt/browser';

const PERMISSION: Browser.permissions.Permissions = { permissions: ['nativeMessaging'] };

export const isCompanionOn = (): Promise<boolean> => browser.permissions.contains(PERMISSION);

/** Browsers ask the user, and only during a click. */
export const turnCompanionOn = (): Promise<boolean> => browser.permissions.request(PERMISSION);

export const turnCompanionOff = (): Promise<boolean> => browser.permissions.remove(PERMISSION);

/** It closes our pages and locks the store. The Companion page is opened again afterwards. */
export async function restartExtension(): Promise<void> {
  await browser.storage.local.set({ reopen: true });
  browser.runtime.reload();
}

/** To call at every start. */
export async function reopenAfterRestart(): Promise<void> {
  const { reopen } = await browser.storage.local.get<{ reopen?: true }>('reopen');
  if (!reopen) return;
  await browser.storage.local.remove('reopen');
  await browser.tabs.create({ url: browser.runtime.getURL('/library.html#companion') });
}
