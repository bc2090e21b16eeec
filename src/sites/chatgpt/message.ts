// One node of a chat, and the words that it shows.
import * as z from 'zod/mini';
import type { CapturedTurn } from '../../domain/protocol/page';
import { parseJson } from '../parse-json';
import { replyText } from './reply-text';
import { typedText } from './typed-text';

const SPOKEN_TYPES = ['text', 'multimodal_text'];

/** A field of another form is passed over, so that it does not fail its chat. */
const ifKnown = <Schema extends z.ZodMiniType>(schema: Schema): z.ZodMiniCatch<z.ZodMiniOptional<Schema>> =>
  z.catch(z.optional(schema), undefined);

export const timeSchema = z.nullish(z.union([z.number(), z.string()]));

const contentSchema = z.looseObject({
  content_type: z.nullish(z.string()),
  parts: z.nullish(z.array(z.unknown())),
  text: ifKnown(z.string()),
});

export const messageSchema = z.object({
  id: z.nullish(z.string()),
  author: z.object({ role: z.string() }),
  recipient: z.nullish(z.string()),
  create_time: timeSchema,
  status: z.nullish(z.string()),
  content: z.nullish(contentSchema),
  metadata: z.nullish(
    z.object({
      is_visually_hidden_from_conversation: z.nullish(z.boolean()),
      attachments: ifKnown(z.array(z.unknown())),
      serialization_metadata: ifKnown(z.object({ render_format: z.string() })),
      /** A reply made of components has their source in `parts`. */
      model_dil_v2: ifKnown(z.object({ fallbackMarkdown: ifKnown(z.string()) })),
      chatgpt_sdk: ifKnown(z.object({ widget_state: z.unknown() })),
    }),
  ),
});
export type Message = z.infer<typeof messageSchema> & { id: string };

const transcriptionSchema = z.object({ content_type: z.literal('audio_transcription'), text: z.string() });
const reportSchema = z.object({ report_message: z.object({ content: contentSchema }) });
const canvasSchema = z.object({
  name: ifKnown(z.string()),
  content: ifKnown(z.string()),
  updates: ifKnown(z.array(z.object({ replacement: z.string() }))),
});

/** The site counts in seconds. Tools that save its chats also write milliseconds and dates. */
export function timeOf(time?: number | string | null): number | undefined {
  const number = Number(time);
  return (
    (Number.isNaN(number) ? Date.parse(`${time}`) : Math.round(number < 1e11 ? number * 1000 : number)) || undefined
  );
}

const joined = (parts: (string | undefined)[]): string => parts.filter(Boolean).join('\n\n');

/** Typed and spoken words, without pictures or files. */
export const wordsOf = ({ content }: Pick<Message, 'content'>): string =>
  joined(
    (content?.parts ?? [content?.text]).map((part) =>
      typeof part === 'string' ? part : transcriptionSchema.safeParse(part).data?.text,
    ),
  );

/** A deep research report is the state of a widget, on a message that is otherwise hidden. */
function reportIn({ metadata }: Message): string {
  const state = metadata?.chatgpt_sdk?.widget_state;
  const report = state ? reportSchema.safeParse(typeof state === 'string' ? parseJson(state) : state).data : undefined;
  return report ? wordsOf(report.report_message) : '';
}

/** A canvas as it was written, or the new text of an edit to it. */
function canvasIn(message: Message): string {
  if (!/^canmore\.(?:create|update)_textdoc$/.test(message.recipient ?? '')) return '';
  const { name, content, updates = [] } = canvasSchema.safeParse(parseJson(wordsOf(message))).data ?? {};
  return joined([name, content, ...updates.map(({ replacement }) => replacement)]);
}

export const isToUser = ({ recipient }: Message): boolean => (recipient ?? 'all') === 'all';

function saidIn(message: Message): string {
  const { author, content, metadata } = message;
  const isShown = isToUser(message) && !metadata?.is_visually_hidden_from_conversation;
  if (!isShown || !SPOKEN_TYPES.includes(content?.content_type ?? 'text')) return '';
  if (author.role === 'user')
    return typedText(wordsOf(message), metadata?.serialization_metadata?.render_format === 'markdown');
  return author.role === 'assistant' ? (metadata?.model_dil_v2?.fallbackMarkdown ?? wordsOf(message)) : '';
}

/** Nothing for thinking, tools, and what the site itself adds to the chat. */
export function turnOf(message: Message): CapturedTurn | undefined {
  const role = message.author.role === 'user' ? 'user' : 'assistant';
  const text = role === 'user' ? saidIn(message) : replyText(reportIn(message) || canvasIn(message) || saidIn(message));
  return text ? { id: message.id, role, text, at: timeOf(message.create_time) } : undefined;
}
