import type { Site } from '../site';
import { about } from './about';
import { signIn } from './account';
import { fetchConversation } from './api';
import { composer } from './composer';
import { readConversation } from './conversation';
import { chatUrl, route } from './route';
import { transcript } from './transcript';

export const claude: Site = {
  id: about.id,
  route,
  chatUrl,
  signIn,
  readChat: async (organisation, chatId) => readConversation(await fetchConversation(organisation, chatId)),
  theme: () => (document.documentElement.dataset.mode === 'dark' ? 'dark' : 'light'),
  composer,
  transcript,
};
