// The companion is on exactly while we have the permission to talk to it. There is no separate setting.
import { browser, type Browser } from 'wxt/browser';

const PERMISSION: Browser.permissions.Permissions = { permissions: ['nativeMessaging'] };

export const isCompanionOn = (): Promise<boolean> => browser.permissions.contains(PERMISSION);

/** Shows the browser's permission prompt, so call it during a click. */
export const turnCompanionOn = (): Promise<boolean> => browser.permissions.request(PERMISSION);

export const turnCompanionOff = (): Promise<boolean> => browser.permissions.remove(PERMISSION);

/** It closes our pages and locks the store. The Companion page is opened again afterwards. */
export async function restartExtension(): Promise<void> {
  await browser.storage.local.set({ reopen: true });
  browser.runtime.reload();
}

/** Call it at every start. */
export async function reopenAfterRestart(): Promise<void> {
  const { reopen } = await browser.storage.local.get<{ reopen?: true }>('reopen');
  if (!reopen) return;
  await browser.storage.local.remove('reopen');
  await browser.tabs.create({ url: browser.runtime.getURL('/library.html#companion') });
}
