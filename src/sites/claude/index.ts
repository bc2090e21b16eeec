import type { Site } from '../site';
import { account } from './account';
import { fetchConversation } from './api';
import { composer } from './composer';
import { readConversation } from './conversation';
import { route } from './route';
import { transcript } from './transcript';

export const claude: Site = {
  id: 'claude',
  route,
  chatUrl: (chatId) => `https://claude.ai/chat/${chatId}`,
  account,
  readChat: async (organisation, chatId) => readConversation(await fetchConversation(organisation, chatId)),
  theme: () => (document.documentElement.dataset.mode === 'dark' ? 'dark' : 'light'),
  composer,
  transcript,
};
