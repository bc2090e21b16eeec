import * as v from 'valibot';
import { tryParse } from '../shape';
import type { ChatRecord, ChatSettings } from '../site';
import { readConversation } from './conversation';
import { projectNameInUrl } from './route';
import { fetchAs } from './session';
import { settingsInList } from './settings';

const projectSchema = v.object({ gizmo: v.object({ display: v.object({ name: v.string() }) }) });

export const readChat = async (account: string, chatId: string): Promise<ChatRecord> =>
  readConversation(await fetchAs(account, `/backend-api/conversation/${chatId}`));

export const readChatSettings = async (account: string, chatId: string): Promise<ChatSettings | undefined> =>
  settingsInList(await fetchAs(account, '/backend-api/conversations?offset=0&limit=28&order=updated'), chatId);

export async function readProjectName(account: string, projectId: string): Promise<string | undefined> {
  const json = await fetchAs(account, `/backend-api/gizmos/${projectId}`).catch(() => undefined);
  return tryParse(projectSchema, json)?.gizmo.display.name ?? projectNameInUrl(projectId);
}
