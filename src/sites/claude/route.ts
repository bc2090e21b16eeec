import type { Route } from '../site';
import { about } from './about';

const CHAT_PAGE = /^\/(?:new|chat\/(?<chatId>[\w-]+)|(?:cowork\/|code\/)?project\/(?<projectId>[\w-]+))?\/?$/;

/** The stored id remains after the chat ends, so it marks only that chat as incognito, not the whole tab. */
const isIncognitoId = (chatId: string): boolean =>
  sessionStorage.getItem('incognito_temporary_conversation_uuid')?.includes(chatId) ?? false;

export const chatUrl = (chatId: string): string => `https://${about.host}/chat/${chatId}`;

export function route(): Route {
  const match = CHAT_PAGE.exec(location.pathname);
  const { chatId, projectId } = match?.groups ?? {};
  // The parameter often has no value.
  const isPrivate = new URLSearchParams(location.search).has('incognito') || (!!chatId && isIncognitoId(chatId));
  return { isChat: match !== null, chatId, project: projectId ? { id: projectId } : undefined, isPrivate };
}
