import type { Route } from '../site';
import { about } from './about';
import { SELECTORS } from './selectors';

const CHAT_PAGE = /^(?:\/u\/\d+)?(?:\/(?:app|gem\/[\w-]+)(?:\/(?<chatId>[\da-f]+))?)?\/?$/;

/** The index of the Google account in the URL (/u/1/…). */
export const accountIndex = (): string => /^\/u\/(\d+)/.exec(location.pathname)?.[1] ?? '0';

export const chatUrl = (chatId: string): string =>
  `https://${about.host}${accountIndex() === '0' ? '' : `/u/${accountIndex()}`}/app/${chatId}`;

export function route(): Route {
  const match = CHAT_PAGE.exec(location.pathname);
  // The URL does not show that a chat is temporary.
  const isPrivate = document.querySelector(SELECTORS.temporary) !== null;
  return { isChat: match !== null, chatId: match?.groups?.chatId, isPrivate };
}
