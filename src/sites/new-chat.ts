import { siteById } from './catalogue';

/** The URL for starting a chat on a site, optionally inside a project. */
export function newChatUrl(id: string, project?: string): string | undefined {
  const site = siteById(id);
  return site && `https://${site.host}${site.newChatPath(project && encodeURIComponent(project))}`;
}
