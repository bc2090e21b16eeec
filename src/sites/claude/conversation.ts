import * as z from 'zod/mini';
import type { CapturedTurn } from '../../domain/protocol/page';
import { branchTo } from '../branch';
import { UnknownShape, type ChatRecord } from '../site';
import { settingsOf, settingsSchema } from './settings';

const ROOT = '00000000-0000-4000-8000-000000000000';
// Replies of 2024 carry these inside their text.
const INLINE_TOOLS = /<(antThinking|antArtifact)\b[^]*?<\/\1>/g;

const messageSchema = z.object({
  uuid: z.string(),
  parent_message_uuid: z.nullable(z.string()),
  sender: z.string(),
  created_at: z.nullish(z.string()),
  stop_reason: z.nullish(z.string()),
  content: z.array(z.object({ type: z.string(), text: z.optional(z.unknown()) })),
});
type Message = z.infer<typeof messageSchema>;

const conversationSchema = z.extend(settingsSchema, {
  name: z.nullish(z.string()),
  current_leaf_message_uuid: z.nullish(z.string()),
  chat_messages: z.array(messageSchema),
});

const unlessRoot = (id?: string | null): string | null | undefined => (id === ROOT ? null : id);

const activeBranch = (messages: Message[], leaf: string | null | undefined): Message[] =>
  branchTo(
    unlessRoot(leaf ?? messages.at(-1)?.uuid),
    messages.map((message) => [message.uuid, message]),
    (message) => unlessRoot(message.parent_message_uuid),
  );

/** Text blocks only: the rest is thinking, tools, and what the site itself adds to the user's message. */
function turnOf({ uuid, sender, created_at, content }: Message): CapturedTurn {
  const text = content
    .filter((block) => block.type === 'text' && typeof block.text === 'string')
    .map((block) => block.text)
    .join('\n\n');
  const at = Date.parse(created_at ?? '') || undefined;
  return sender === 'human'
    ? { id: uuid, role: 'user', text, at }
    : { id: uuid, role: 'assistant', text: text.replace(INLINE_TOOLS, '').trim(), at };
}

export function readConversation(json: unknown): ChatRecord {
  const { data } = conversationSchema.safeParse(json);
  if (!data) throw new UnknownShape('The conversation has an unknown shape');
  const branch = activeBranch(data.chat_messages, data.current_leaf_message_uuid);
  if (branch.length > 0 && !branch.some(({ sender }) => sender === 'human')) {
    throw new UnknownShape('No message is marked as the user’s');
  }
  return {
    ...settingsOf(data),
    title: data.name ?? '',
    turns: branch.map(turnOf).filter(({ text }) => text),
    finished: Boolean(branch.at(-1)?.stop_reason),
  };
}
