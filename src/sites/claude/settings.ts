// Reads a chat's project and privacy from its JSON or the list of chats.
import * as v from 'valibot';
import { optionalText } from '../shape';
import type { ChatSettings } from '../site';

export const settingsSchema = v.object({
  is_temporary: v.nullish(v.boolean()),
  settings: v.nullish(v.object({ chat_memory_mode: optionalText })),
  project_uuid: optionalText,
  project: v.nullish(v.object({ uuid: optionalText, name: optionalText })),
});

const listSchema = v.object({ data: v.array(v.object({ ...settingsSchema.entries, uuid: v.string() })) });

export function settingsOf(chat: v.InferOutput<typeof settingsSchema>): ChatSettings {
  const id = chat.project_uuid ?? chat.project?.uuid;
  return {
    project: id ? { id, name: chat.project?.name ?? undefined } : 'none',
    isPrivate: chat.is_temporary === true || chat.settings?.chat_memory_mode === 'disabled',
  };
}

export function settingsInList(json: unknown, chatId: string): ChatSettings | undefined {
  const chat = v.parse(listSchema, json).data.find(({ uuid }) => uuid === chatId);
  // If the site has dropped this field, the list no longer tells us whether memory is off.
  return chat?.settings === undefined ? undefined : settingsOf(chat);
}
