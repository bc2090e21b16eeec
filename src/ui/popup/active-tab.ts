import { browser } from 'wxt/browser';
import type { ChatSummary } from '../../domain/protocol/library';
import type { Place, TabHealth } from '../../domain/protocol/page';
import { ask } from '../../platform/ask';
import { describeTab } from '../../platform/tabs';

/** The tab under the popup. */
export interface ActiveTab {
  state: TabHealth | 'other-site' | 'no-permission' | 'needs-reload';
  id?: number;
  /** Absent until a first message has made the chat. */
  chat?: ChatSummary & { place: Place & { chatId: string } };
}

const origins: string[] = browser.runtime.getManifest().host_permissions ?? [];

export const requestPermission = (): Promise<boolean> => browser.permissions.request({ origins });

export async function readActiveTab(): Promise<ActiveTab> {
  if (!(await browser.permissions.contains({ origins }))) return { state: 'no-permission' };
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true, url: origins });
  if (tab?.id === undefined) return { state: 'other-site' };
  const { id } = tab;
  const description = await describeTab(id);
  // A page that is still loading has had no chance to start our script.
  if (!description) return { id, state: tab.status === 'loading' ? 'ok' : 'needs-reload' };
  const { health: state, place } = description;
  if (!place?.chatId) return { id, state };
  return { id, state, chat: { ...(await ask('chatSummary', { place })), place: { ...place, chatId: place.chatId } } };
}
