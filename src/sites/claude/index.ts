import type { Site } from '../site';
import { account } from './account';
import { fetchConversation } from './api';
import { composer } from './composer';
import { readConversation } from './conversation';
import { chatUrl, route } from './route';
import { transcript } from './transcript';

export const claude: Site = {
  id: 'claude',
  route,
  chatUrl,
  account,
  readChat: async (organisation, chatId) => readConversation(await fetchConversation(organisation, chatId)),
  theme: () => (document.documentElement.dataset.mode === 'dark' ? 'dark' : 'light'),
  composer,
  transcript,
};
