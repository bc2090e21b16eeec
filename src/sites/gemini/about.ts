import type { About } from '../site';

export const about: About = {
  id: 'gemini',
  name: 'Gemini',
  host: 'gemini.google.com',
  isOptional: true,
  newChatPath: () => '/app',
};
