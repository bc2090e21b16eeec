import type { Route } from '../site';

const CHAT_PAGE = /^(?:\/g\/(?<gizmo>[^/]+))?(?:\/c\/(?<chat>[^/]+)|\/project)?\/?$/;
/** Any other `g-…` is a GPT, which is no project. */
const PROJECT = /^(?<id>g-p-[\da-z]+)(?:-(?<slug>.+))?$/;
/** A new chat passes through a provisional id of another form. */
const FINAL_ID = /^[\da-f-]{36}$/;

export function route(): Route {
  const match = CHAT_PAGE.exec(location.pathname);
  const { gizmo = '', chat = '' } = match?.groups ?? {};
  const { id, slug } = PROJECT.exec(gizmo)?.groups ?? {};
  return {
    isChat: match !== null,
    chatId: FINAL_ID.test(chat) ? chat : undefined,
    project: id ? { id, name: slug?.replaceAll('-', ' ') } : undefined,
    isPrivate: new URLSearchParams(location.search).get('temporary-chat') === 'true',
  };
}
