import * as v from 'valibot';
import { fetchJson } from '../fetch-json';
import type { ChatRecord, ChatSettings } from '../site';
import { readConversation } from './conversation';
import { settingsInList } from './settings';

// Without the first three parameters, thinking and tool calls are returned as reply text.
const TREE = 'tree=True&rendering_mode=messages&render_all_tools=true&consistency=strong';
const RECENT = 'limit=30&offset=0&consistency=strong';

const projectSchema = v.object({ name: v.string() });

export const fetchOrganisations = (): Promise<unknown> => fetchJson('/api/organizations');

const fetchIn = (organisation: string, path: string): Promise<unknown> =>
  fetchJson(`/api/organizations/${organisation}/${path}`);

export const readChat = async (organisation: string, chatId: string): Promise<ChatRecord> =>
  readConversation(await fetchIn(organisation, `chat_conversations/${chatId}?${TREE}`));

export const readChatSettings = async (organisation: string, chatId: string): Promise<ChatSettings | undefined> =>
  settingsInList(await fetchIn(organisation, `chat_conversations_v2?${RECENT}`), chatId);

export const readProjectName = async (organisation: string, projectId: string): Promise<string> =>
  v.parse(projectSchema, await fetchIn(organisation, `projects/${projectId}`)).name;
