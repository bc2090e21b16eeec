// A chat's project and privacy, as its own JSON, the list of chats and the exports give them.
import * as z from 'zod/mini';
import type { ChatSettings } from '../site';

/** Any other `g-…` is a GPT, which is no project. */
export const projectIdIn = (gizmo?: string | null): string | undefined => gizmo?.match(/^g-p-[\da-z]+/)?.[0];

export const settingsSchema = z.object({
  gizmo_id: z.nullish(z.string()),
  /** A split export names the project only here. */
  conversation_template_id: z.nullish(z.string()),
  is_do_not_remember: z.nullish(z.boolean()),
  is_temporary_chat: z.nullish(z.boolean()),
});

const listSchema = z.object({ items: z.array(z.extend(settingsSchema, { id: z.string() })) });

export function settingsOf(chat: z.infer<typeof settingsSchema>): ChatSettings {
  const id = projectIdIn(chat.gizmo_id) ?? projectIdIn(chat.conversation_template_id);
  return { project: id ? { id } : 'none', isPrivate: Boolean(chat.is_do_not_remember || chat.is_temporary_chat) };
}

export function settingsInList(json: unknown, chatId: string): ChatSettings | undefined {
  const chat = listSchema.parse(json).items.find(({ id }) => id === chatId);
  // A list that has lost this field no longer says whether memory is off.
  return chat?.is_do_not_remember === undefined ? undefined : settingsOf(chat);
}
