import type { Site } from '../site';
import { about } from './about';
import { signIn } from './account';
import { readChat, readChatSettings, readProjectName } from './api';
import { composer } from './composer';
import { chatUrl, route } from './route';
import { transcript } from './transcript';

export const claude: Site = {
  id: about.id,
  route,
  chatUrl,
  signIn,
  readChat,
  readChatSettings,
  readProjectName,
  theme: () => (document.documentElement.dataset.mode === 'dark' ? 'dark' : 'light'),
  composer,
  transcript,
};
