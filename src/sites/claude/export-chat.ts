import * as z from 'zod/mini';
import { latestLeaf } from '../branch';
import type { ExportedChat } from '../export-reader';
import { readConversation } from './conversation';
import { chatUrl } from './route';

// Stands where a tool was used, in a message's lossy `text`.
const PLACEHOLDER = /(?:```\s{0,3})?This block is not supported on your current device yet\.(?:\s{0,3}```)?/g;

const chatSchema = z.looseObject({
  uuid: z.string(),
  created_at: z.nullish(z.string()),
  account: z.nullish(z.object({ uuid: z.nullish(z.string()) })),
  current_leaf_message_uuid: z.nullish(z.string()),
  chat_messages: z.array(
    z.object({
      uuid: z.string(),
      parent_message_uuid: z.nullish(z.string()),
      sender: z.string(),
      created_at: z.nullish(z.string()),
      text: z.nullish(z.string()),
      content: z.nullish(z.array(z.object({ type: z.string(), text: z.optional(z.unknown()) }))),
    }),
  ),
});

/** Fills in what exports leave out of the site's own JSON, and reads the result as that. */
export function readExportedChat(record: unknown): ExportedChat {
  const chat = chatSchema.parse(record);
  const ids = new Set(chat.chat_messages.map(({ uuid }) => uuid));
  const isTree = chat.chat_messages.some(({ parent_message_uuid }) => ids.has(parent_message_uuid ?? ''));
  let time = chat.created_at;
  const messages = chat.chat_messages.map(({ uuid, parent_message_uuid, sender, created_at, text, content }, i) => {
    const parent = isTree ? parent_message_uuid : chat.chat_messages[i - 1]?.uuid;
    const hasBlocks = content?.some((block) => block.type !== 'text' || block.text);
    return {
      uuid,
      sender,
      created_at: (time = created_at ?? time),
      parent_message_uuid: parent && ids.has(parent) ? parent : null,
      content: hasBlocks ? content : [{ type: 'text', text: text?.replace(PLACEHOLDER, '') }],
    };
  });
  const leaf = latestLeaf(
    messages.map((message) => ({
      id: message.uuid,
      parent: message.parent_message_uuid,
      at: Date.parse(message.created_at ?? '') || 0,
    })),
  );
  const { title, project, isPrivate, turns } = readConversation({
    ...chat,
    chat_messages: messages,
    current_leaf_message_uuid: chat.current_leaf_message_uuid ?? leaf,
  });
  return {
    type: 'chat',
    id: chat.uuid,
    url: chatUrl(chat.uuid),
    author: chat.account?.uuid ?? undefined,
    title,
    // An export does not say that a chat is in no project: it says nothing.
    project: 'project_uuid' in chat || 'project' in chat ? project : 'unknown',
    isPrivate,
    turns,
  };
}
