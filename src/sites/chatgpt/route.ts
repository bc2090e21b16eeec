import type { Route } from '../site';
import { about } from './about';
import { projectIdIn } from './settings';

const CHAT_PAGE = /^(?:\/g\/(?<gizmo>[^/]+))?(?:\/c\/(?<chat>[^/]+)|\/project)?\/?$/;
/** A new chat briefly has a provisional id in a different format. */
const FINAL_ID = /^[\da-f-]{36}$/;

/** The name from the URL's slug. It is in lower case, and only exists for names in Latin letters. */
export const projectNameInUrl = (projectId: string): string | undefined =>
  CHAT_PAGE.exec(location.pathname)?.groups?.gizmo?.split(`${projectId}-`)[1]?.replaceAll('-', ' ');

export const chatUrl = (chatId: string): string => `https://${about.host}/c/${chatId}`;

export function route(): Route {
  const match = CHAT_PAGE.exec(location.pathname);
  const { gizmo, chat = '' } = match?.groups ?? {};
  const id = projectIdIn(gizmo);
  return {
    isChat: match !== null,
    chatId: FINAL_ID.test(chat) ? chat : undefined,
    project: id ? { id } : undefined,
    isPrivate: new URLSearchParams(location.search).get('temporary-chat') === 'true',
  };
}
