import { browser } from 'wxt/browser';
import type { ChatSummary } from '../../domain/protocol/library';
import type { Place, TabHealth } from '../../domain/protocol/page';
import { ask } from '../../platform/ask';
import { sitesTurnedOn, turnOn } from '../../platform/site-access';
import { describeTab } from '../../platform/tabs';
import { DEFAULT_SITE, SITES } from '../../sites/catalogue';

/** The tab behind the popup. */
export interface ActiveTab {
  state: TabHealth | 'other-site' | 'no-permission' | 'needs-reload';
  id?: number;
  site?: string;
  /** Undefined in a new chat until its first message is sent. */
  chat?: ChatSummary & { place: Place & { chatId: string } };
}

export const requestPermission = (): Promise<boolean> => turnOn(DEFAULT_SITE);

export async function readActiveTab(): Promise<ActiveTab> {
  const sites = await sitesTurnedOn(SITES);
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  // The browser hides a tab's URL unless we have permission for its site.
  const site = sites.find(({ host }) => tab?.url?.startsWith(`https://${host}/`))?.id;
  if (!site || tab?.id === undefined) return { state: sites.includes(DEFAULT_SITE) ? 'other-site' : 'no-permission' };
  const { id } = tab;
  const description = await describeTab(id);
  // In a page that is still loading, the content script may not have started yet.
  if (!description) return { id, site, state: tab.status === 'loading' ? 'ok' : 'needs-reload' };
  const { health: state, place } = description;
  if (!place?.chatId) return { id, site, state };
  return {
    id,
    site,
    state,
    chat: { ...(await ask('chatSummary', { place })), place: { ...place, chatId: place.chatId } },
  };
}
