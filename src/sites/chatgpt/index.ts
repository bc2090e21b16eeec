import type { Site } from '../site';
import { about } from './about';
import { readChat, readChatSettings, readProjectName } from './api';
import { composer } from './composer';
import { route } from './route';
import { watchSignIn } from './session';
import { transcript } from './transcript';

export const openChatgpt = (): Site => ({
  id: about.id,
  route,
  chatUrl: (chatId) => `https://${about.host}/c/${chatId}`,
  signIn: watchSignIn(),
  readChat,
  readChatSettings,
  readProjectName,
  theme: () => (document.documentElement.matches('.dark, [data-theme=dark]') ? 'dark' : 'light'),
  composer,
  transcript,
});
