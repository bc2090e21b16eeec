import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { browser } from 'wxt/browser';
import type { Keyring } from '../domain/lock';

/** `storage.session` is never written to disk, is cleared when the browser closes, and is hidden from content scripts. */
export const sessionKeyring: Keyring = {
  async get() {
    const { storeKey } = await browser.storage.session.get<{ storeKey?: string }>('storeKey');
    return storeKey ? fromBase64(storeKey) : undefined;
  },
  set: (secret) =>
    secret ? browser.storage.session.set({ storeKey: toBase64(secret) }) : browser.storage.session.remove('storeKey'),
};
