import { fetchJson } from '../fetch-json';

// Without the first three, thinking and tool calls come back as if they were reply text.
const TREE = 'tree=True&rendering_mode=messages&render_all_tools=true&consistency=strong';

export const fetchOrganisations = (): Promise<unknown> => fetchJson('/api/organizations');

export const fetchConversation = (organisation: string, chatId: string): Promise<unknown> =>
  fetchJson(`/api/organizations/${organisation}/chat_conversations/${chatId}?${TREE}`);
