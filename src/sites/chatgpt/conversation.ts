// The `mapping` tree, as both the site's JSON and its exports have it.
import * as z from 'zod/mini';
import type { CapturedTurn } from '../../domain/protocol/page';
import { branchTo, latestLeaf } from '../branch';
import { UnknownShape, type ChatRecord } from '../site';

const SPOKEN_TYPES = ['text', 'multimodal_text'];
const CITATIONS = / ?\uE200[^\uE200\uE201]{0,2000}\uE201|[\uE200-\uE206]|【[^【】†]{0,100}†[^【】]{0,200}】/g;
const PROJECT = /^g-p-[\da-z]+/;

const timeSchema = z.nullish(z.union([z.number(), z.string()]));

const messageSchema = z.object({
  id: z.nullish(z.string()),
  author: z.object({ role: z.string() }),
  recipient: z.nullish(z.string()),
  create_time: timeSchema,
  status: z.nullish(z.string()),
  content: z.nullish(z.looseObject({ content_type: z.nullish(z.string()), parts: z.nullish(z.array(z.unknown())) })),
  metadata: z.nullish(z.object({ is_visually_hidden_from_conversation: z.nullish(z.boolean()) })),
});
export type Message = z.infer<typeof messageSchema> & { id: string };

const conversationSchema = z.object({
  title: z.nullish(z.string()),
  create_time: timeSchema,
  current_node: z.nullish(z.string()),
  gizmo_id: z.nullish(z.string()),
  is_do_not_remember: z.nullish(z.boolean()),
  is_temporary_chat: z.nullish(z.boolean()),
  mapping: z.record(z.string(), z.object({ parent: z.nullish(z.string()), message: z.nullish(messageSchema) })),
});

const transcription = z.object({ content_type: z.literal('audio_transcription'), text: z.string() });

/** The site counts in seconds. Tools that save its chats also write milliseconds and dates. */
export function timeOf(time?: number | string | null): number | undefined {
  const number = Number(time);
  return (
    (Number.isNaN(number) ? Date.parse(`${time}`) : Math.round(number < 1e11 ? number * 1000 : number)) || undefined
  );
}

/** Typed and spoken words, without pictures or files. */
export const wordsOf = ({ content }: Message): string =>
  (content?.parts ?? [])
    .map((part) => (typeof part === 'string' ? part : transcription.safeParse(part).data?.text))
    .filter(Boolean)
    .join('\n\n');

/** Nothing for thinking, tools, and what the site itself adds to the chat. */
function turnOf(message: Message): CapturedTurn | [] {
  const { id, author, recipient, content, metadata, create_time } = message;
  const { role } = author;
  if (role !== 'user' && role !== 'assistant') return [];
  if ((recipient ?? 'all') !== 'all' || metadata?.is_visually_hidden_from_conversation) return [];
  if (!SPOKEN_TYPES.includes(content?.content_type ?? 'text')) return [];
  const text = role === 'user' ? wordsOf(message) : wordsOf(message).replace(CITATIONS, '').trim();
  return text ? { id, role, text, at: timeOf(create_time) } : [];
}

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
  const turns = messages.flatMap(turnOf);
  const last = messages.at(-1);
  const project = data.gizmo_id?.match(PROJECT)?.[0];
  return {
    title: data.title ?? '',
    project: project ? { id: project } : 'none',
    isPrivate: Boolean(data.is_do_not_remember || data.is_temporary_chat),
    turns,
    finished: last?.author.role === 'assistant' && last.id === turns.at(-1)?.id && last.status !== 'in_progress',
    messages,
  };
}
