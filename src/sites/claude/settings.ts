// A chat's project and privacy, as both its own JSON and the list of chats give them.
import * as z from 'zod/mini';
import type { ChatSettings } from '../site';

const text = z.nullish(z.string());

export const settingsSchema = z.object({
  is_temporary: z.nullish(z.boolean()),
  settings: z.nullish(z.object({ chat_memory_mode: text })),
  project_uuid: text,
  project: z.nullish(z.object({ uuid: text, name: text })),
});

const listSchema = z.object({ data: z.array(z.extend(settingsSchema, { uuid: z.string() })) });

export function settingsOf(chat: z.infer<typeof settingsSchema>): ChatSettings {
  const id = chat.project_uuid ?? chat.project?.uuid;
  return {
    project: id ? { id, name: chat.project?.name ?? undefined } : 'none',
    isPrivate: chat.is_temporary === true || chat.settings?.chat_memory_mode === 'disabled',
  };
}

export function settingsInList(json: unknown, chatId: string): ChatSettings | undefined {
  const chat = listSchema.parse(json).data.find(({ uuid }) => uuid === chatId);
  // A list that has lost this field no longer says whether memory is off.
  return chat?.settings === undefined ? undefined : settingsOf(chat);
}
