// The companion is on while we hold the permission to talk to it, and that is the only record of it.
import { browser, type Browser } from 'wxt/browser';

const PERMISSION: Browser.permissions.Permissions = { permissions: ['nativeMessaging'] };

export const isCompanionOn = (): Promise<boolean> => browser.permissions.contains(PERMISSION);

/** Browsers ask the user, and only during a click. */
export const turnCompanionOn = (): Promise<boolean> => browser.permissions.request(PERMISSION);

export const turnCompanionOff = (): Promise<boolean> => browser.permissions.remove(PERMISSION);
