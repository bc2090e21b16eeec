import type { Route } from '../site';
import { projectIdIn } from './settings';

const CHAT_PAGE = /^(?:\/g\/(?<gizmo>[^/]+))?(?:\/c\/(?<chat>[^/]+)|\/project)?\/?$/;
/** A new chat passes through a provisional id of another form. */
const FINAL_ID = /^[\da-f-]{36}$/;

/** In lower case, and only for a name in Latin letters. */
export const projectNameInAddress = (projectId: string): string | undefined =>
  CHAT_PAGE.exec(location.pathname)?.groups?.gizmo?.split(`${projectId}-`)[1]?.replaceAll('-', ' ');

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
