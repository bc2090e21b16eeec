import { siteCalled } from './catalogue';

/** Where a chat is started on a site, in one of its projects or outside them. */
export function newChatUrl(id: string, project?: string): string | undefined {
  const site = siteCalled(id);
  return site && `https://${site.host}${site.newChatPath(project && encodeURIComponent(project))}`;
}
