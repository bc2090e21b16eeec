import type { Site } from '../site';
import { about } from './about';
import { readChat, readChatSettings, readProjectName } from './api';
import { composer } from './composer';
import { chatUrl, route } from './route';
import { watchSignIn } from './session';
import { transcript } from './transcript';

export const openChatgpt = (): Site => ({
  id: about.id,
  route,
  chatUrl,
  signIn: watchSignIn(),
  readChat,
  readChatSettings,
  readProjectName,
  theme: () => (document.documentElement.matches('.dark, [data-theme=dark]') ? 'dark' : 'light'),
  composer,
  transcript,
});
