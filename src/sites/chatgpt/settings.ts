// Reads a chat's project and privacy from its JSON, the list of chats or an export.
import * as v from 'valibot';
import { optionalText, tryParse } from '../shape';
import type { ChatSettings } from '../site';

/** Other `g-…` ids are custom GPTs, not projects. */
export const projectIdIn = (gizmo?: string | null): string | undefined => gizmo?.match(/^g-p-[\da-z]+/)?.[0];

export const settingsSchema = v.object({
  gizmo_id: optionalText,
  /** A split export names the project only here. */
  conversation_template_id: optionalText,
  is_do_not_remember: v.nullish(v.boolean()),
  is_temporary_chat: v.nullish(v.boolean()),
});

const listSchema = v.object({ items: v.array(v.object({ ...settingsSchema.entries, id: v.string() })) });

export function settingsOf(chat: v.InferOutput<typeof settingsSchema>): ChatSettings {
  const id = projectIdIn(chat.gizmo_id) ?? projectIdIn(chat.conversation_template_id);
  return { project: id ? { id } : 'none', isPrivate: Boolean(chat.is_do_not_remember || chat.is_temporary_chat) };
}

export function settingsInList(json: unknown, chatId: string): ChatSettings | undefined {
  const chat = tryParse(listSchema, json)?.items.find(({ id }) => id === chatId);
  // If the site has dropped this field, the list no longer tells us whether memory is off.
  return chat?.is_do_not_remember === undefined ? undefined : settingsOf(chat);
}
