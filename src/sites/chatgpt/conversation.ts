// The `mapping` tree, as both the site's JSON and its exports have it.
import * as z from 'zod/mini';
import { branchTo, latestLeaf } from '../branch';
import { UnknownShape, type ChatRecord } from '../site';
import { isToUser, messageSchema, timeOf, timeSchema, turnOf, type Message } from './message';
import { settingsOf, settingsSchema } from './settings';

const conversationSchema = z.extend(settingsSchema, {
  title: z.nullish(z.string()),
  create_time: timeSchema,
  current_node: z.nullish(z.string()),
  mapping: z.record(z.string(), z.object({ parent: z.nullish(z.string()), message: z.nullish(messageSchema) })),
});

/** `messages` is the whole active branch, with what `turns` leaves out. */
export function readConversation(json: unknown): ChatRecord & { messages: Message[] } {
  const { data } = conversationSchema.safeParse(json);
  if (!data) throw new UnknownShape('The conversation has an unknown shape');
  const nodes = Object.entries(data.mapping).map(([id, node]) => ({
    ...node,
    id,
    at: timeOf(node.message?.create_time),
  }));
  const branch = branchTo(
    data.current_node ?? latestLeaf(nodes),
    nodes.map((node) => [node.id, node]),
    ({ parent }) => parent,
  );
  let time = data.create_time;
  const messages = branch.flatMap(({ id, message }) =>
    message ? { ...message, id: message.id ?? id, create_time: (time = message.create_time ?? time) } : [],
  );
  const turns = messages.flatMap((message) => turnOf(message) ?? []);
  const last = messages.at(-1);
  const endsInReply = last?.id === turns.at(-1)?.id && turns.at(-1)?.role === 'assistant';
  return {
    ...settingsOf(data),
    title: data.title ?? '',
    turns,
    finished: endsInReply && isToUser(last!) && last!.status !== 'in_progress',
    messages,
  };
}
