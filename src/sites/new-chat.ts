const PAGES: Record<string, (project?: string) => string> = {
  claude: (project) => `https://claude.ai/${project ? `project/${project}` : 'new'}`,
  chatgpt: (project) => `https://chatgpt.com/${project ? `g/${project}/project` : ''}`,
  gemini: (project) => `https://gemini.google.com/${project ? `gem/${project}` : 'app'}`,
};

/** Where a chat is started on a site, in one of its projects or outside them. */
export const newChatUrl = (site: string, project?: string): string | undefined =>
  PAGES[site]?.(project && encodeURIComponent(project));
