import { browser } from 'wxt/browser';

// Content scripts can read `storage.local`, so it only signals that something changed.
export const announceChange = (): Promise<void> => browser.storage.local.set({ revision: crypto.randomUUID() });

/** Calls back whenever memories or settings change, until the returned function is called. */
export function onStoreChange(listener: () => void): () => void {
  browser.storage.local.onChanged.addListener(listener);
  return () => browser.storage.local.onChanged.removeListener(listener);
}
