import type { SiteInfo } from '../site';

export const about: SiteInfo = {
  id: 'chatgpt',
  name: 'ChatGPT',
  host: 'chatgpt.com',
  isOptional: true,
  newChatPath: (project) => (project ? `/g/${project}/project` : '/'),
};
