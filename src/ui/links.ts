import { browser } from 'wxt/browser';
import { DEFAULT_SITE } from '../sites/catalogue';
import { newChatUrl } from '../sites/new-chat';

export const NEW_CHAT_URL = newChatUrl(DEFAULT_SITE.id)!;
export const WELCOME_URL = '/welcome.html';

export const libraryUrl = (page: string): string => `/library.html#${page}`;

/** Opens a tab and closes the popup. Firefox would otherwise leave the popup open over the new tab. */
export async function openTabAndClose(url: string): Promise<void> {
  await browser.tabs.create({ url });
  window.close();
}
