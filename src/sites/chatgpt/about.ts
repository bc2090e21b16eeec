import type { About } from '../site';

export const about: About = {
  id: 'chatgpt',
  name: 'ChatGPT',
  host: 'chatgpt.com',
  isOptional: true,
  newChatPath: (project) => (project ? `/g/${project}/project` : '/'),
};
