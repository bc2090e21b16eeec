import { sumBy } from 'es-toolkit';
import * as v from 'valibot';
import type { LeftOutCounts } from '../../domain/left-out';
import { branchTo, latestLeaf } from '../branch';
import type { ExportedChat } from '../export-reader';
import { lenient, optionalText } from '../shape';
import { blockSchema, countToolSteps, type Block } from './blocks';
import { readConversation } from './conversation';
import { chatUrl } from './route';

// In a message's `text` field, this placeholder replaces each tool call.
const PLACEHOLDER = /(?:```\s{0,3})?This block is not supported on your current device yet\.(?:\s{0,3}```)?/g;

const files = lenient(v.array(v.unknown()));

const chatSchema = v.looseObject({
  uuid: v.string(),
  created_at: optionalText,
  account: v.nullish(v.object({ uuid: optionalText })),
  current_leaf_message_uuid: optionalText,
  chat_messages: v.array(
    v.object({
      uuid: v.string(),
      parent_message_uuid: optionalText,
      sender: v.string(),
      created_at: optionalText,
      text: optionalText,
      content: v.nullish(v.array(blockSchema)),
      attachments: files,
      files,
    }),
  ),
});

function leftOutOf(branch: { content: Block[]; fileCount: number }[], messageCount: number): LeftOutCounts {
  return {
    attachments: sumBy(branch, ({ fileCount }) => fileCount),
    'other-versions': messageCount - branch.length,
    'tool-steps': sumBy(branch, ({ content }) => sumBy(content, countToolSteps)),
  };
}

/** Fills in the fields that exports omit, then reads the chat like the site's own JSON. */
export function readExportedChat(record: unknown): ExportedChat {
  const chat = v.parse(chatSchema, record);
  const ids = new Set(chat.chat_messages.map(({ uuid }) => uuid));
  const isTree = chat.chat_messages.some(({ parent_message_uuid }) => ids.has(parent_message_uuid ?? ''));
  let time = chat.created_at;
  const messages = chat.chat_messages.map((message, i) => {
    const { uuid, parent_message_uuid, sender, created_at, text, content } = message;
    const parent = isTree ? parent_message_uuid : chat.chat_messages[i - 1]?.uuid;
    const hasBlocks = content?.some((block) => block.type !== 'text' || block.text);
    return {
      uuid,
      sender,
      created_at: (time = created_at ?? time),
      parent_message_uuid: parent && ids.has(parent) ? parent : null,
      content: hasBlocks ? content! : [{ type: 'text', text: text?.replace(PLACEHOLDER, '') }],
      // A pasted or uploaded text can be in both lists.
      fileCount: Math.max(message.attachments?.length ?? 0, message.files?.length ?? 0),
    };
  });
  const leaf =
    chat.current_leaf_message_uuid ??
    latestLeaf(
      messages.map((message) => ({
        id: message.uuid,
        parent: message.parent_message_uuid,
        at: Date.parse(message.created_at ?? '') || 0,
      })),
    );
  const { title, project, isPrivate, turns } = readConversation({
    ...chat,
    chat_messages: messages,
    current_leaf_message_uuid: leaf,
  });
  const branch = branchTo(
    ids.has(leaf ?? '') ? leaf : undefined,
    messages.map((message) => [message.uuid, message]),
    (message) => message.parent_message_uuid,
  );
  return {
    type: 'chat',
    id: chat.uuid,
    url: chatUrl(chat.uuid),
    author: chat.account?.uuid ?? undefined,
    title,
    // If an export has no project field, the chat may still be in a project.
    project: 'project_uuid' in chat || 'project' in chat ? project : 'unknown',
    isPrivate,
    turns,
    leftOut: leftOutOf(branch, messages.length),
  };
}
