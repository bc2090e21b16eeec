import * as v from 'valibot';
import type { CapturedTurn } from '../../domain/protocol/page';
import { branchTo } from '../branch';
import { optionalText, tryParse } from '../shape';
import { UnexpectedFormat, type ChatRecord } from '../site';
import { blockSchema, blockText, withoutInlineTools } from './blocks';
import { settingsOf, settingsSchema } from './settings';

const ROOT = '00000000-0000-4000-8000-000000000000';

const messageSchema = v.object({
  uuid: v.string(),
  parent_message_uuid: v.nullable(v.string()),
  sender: v.string(),
  created_at: optionalText,
  stop_reason: optionalText,
  content: v.array(blockSchema),
});
type Message = v.InferOutput<typeof messageSchema>;

const conversationSchema = v.object({
  ...settingsSchema.entries,
  name: optionalText,
  current_leaf_message_uuid: optionalText,
  chat_messages: v.array(messageSchema),
});

const unlessRoot = (id?: string | null): string | null | undefined => (id === ROOT ? null : id);

const activeBranch = (messages: Message[], leaf: string | null | undefined): Message[] =>
  branchTo(
    unlessRoot(leaf ?? messages.at(-1)?.uuid),
    messages.map((message) => [message.uuid, message]),
    (message) => unlessRoot(message.parent_message_uuid),
  );

function turnOf({ uuid, sender, created_at, content }: Message): CapturedTurn {
  const text = content.map(blockText).filter(Boolean).join('\n\n');
  const at = Date.parse(created_at ?? '') || undefined;
  return sender === 'human'
    ? { id: uuid, role: 'user', text, at }
    : { id: uuid, role: 'assistant', text: withoutInlineTools(text), at };
}

export function readConversation(json: unknown): ChatRecord {
  const data = tryParse(conversationSchema, json);
  if (!data) throw new UnexpectedFormat('The conversation has an unknown shape');
  const branch = activeBranch(data.chat_messages, data.current_leaf_message_uuid);
  if (branch.length > 0 && !branch.some(({ sender }) => sender === 'human')) {
    throw new UnexpectedFormat('No message is marked as the user’s');
  }
  return {
    ...settingsOf(data),
    title: data.name ?? '',
    turns: branch.map(turnOf).filter(({ text }) => text),
    finished: Boolean(branch.at(-1)?.stop_reason),
  };
}
