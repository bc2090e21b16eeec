import type { SiteInfo } from '../site';

export const about: SiteInfo = {
  id: 'gemini',
  name: 'Gemini',
  host: 'gemini.google.com',
  isOptional: true,
  newChatPath: () => '/app',
};
