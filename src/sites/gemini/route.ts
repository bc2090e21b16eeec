import type { Route } from '../site';
import { about } from './about';
import { SELECTORS } from './selectors';

const CHAT_PAGE = /^(?:\/u\/\d+)?(?:\/(?:app|gem\/[\w-]+)(?:\/(?<chatId>[\da-f]+))?)?\/?$/;

/** Which of the browser's Google accounts the address selects. */
export const slot = (): string => /^\/u\/(\d+)/.exec(location.pathname)?.[1] ?? '0';

export const chatUrl = (chatId: string): string =>
  `https://${about.host}${slot() === '0' ? '' : `/u/${slot()}`}/app/${chatId}`;

export function route(): Route {
  const match = CHAT_PAGE.exec(location.pathname);
  // A temporary chat has no mark in its address.
  const isPrivate = document.querySelector(SELECTORS.temporary) !== null;
  return { isChat: match !== null, chatId: match?.groups?.chatId, isPrivate };
}
