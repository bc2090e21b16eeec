// Reads the `mapping` tree, which the site's API and its exports both use.
import * as v from 'valibot';
import { branchTo, latestLeaf } from '../branch';
import { optionalText, tryParse } from '../shape';
import { UnexpectedFormat, type ChatRecord } from '../site';
import { isToUser, messageSchema, timeOf, timeSchema, turnOf, type Message } from './message';
import { settingsOf, settingsSchema } from './settings';

const conversationSchema = v.object({
  ...settingsSchema.entries,
  title: optionalText,
  create_time: timeSchema,
  current_node: optionalText,
  mapping: v.record(v.string(), v.object({ parent: optionalText, message: v.nullish(messageSchema) })),
});

/**
 * `messages` is the whole active branch, including messages that are not turns. `otherMessages` are on other branches.
 */
export function readConversation(json: unknown): ChatRecord & { messages: Message[]; otherMessages: Message[] } {
  const data = tryParse(conversationSchema, json);
  if (!data) throw new UnexpectedFormat('The conversation has an unknown shape');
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
  const inBranch = new Set(branch);
  const otherMessages = nodes.flatMap((node) =>
    node.message && !inBranch.has(node) ? { ...node.message, id: node.id } : [],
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
    otherMessages,
  };
}
