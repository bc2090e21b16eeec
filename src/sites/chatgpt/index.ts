import type { Site } from '../site';
import { about } from './about';
import { composer } from './composer';
import { route } from './route';
import { readChat, signIn } from './session';
import { transcript } from './transcript';

export const chatgpt: Site = {
  id: about.id,
  route,
  chatUrl: (chatId) => `https://${about.host}/c/${chatId}`,
  signIn,
  readChat,
  theme: () => (document.documentElement.matches('.dark, [data-theme=dark]') ? 'dark' : 'light'),
  composer,
  transcript,
};
