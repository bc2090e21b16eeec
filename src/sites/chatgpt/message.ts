// Reads one message of a chat and extracts its visible text.
import * as v from 'valibot';
import type { CapturedTurn } from '../../domain/protocol/page';
import { lenient, optionalText, parseJson, tryParse } from '../shape';
import { replyText } from './reply-text';
import { typedText } from './typed-text';

const TEXT_TYPES = ['text', 'multimodal_text'];

export const timeSchema = v.nullish(v.union([v.number(), v.string()]));

const contentSchema = v.object({
  content_type: optionalText,
  parts: v.nullish(v.array(v.unknown())),
  text: lenient(v.string()),
  // Custom instructions and saved memories, which only an import reads.
  user_profile: lenient(v.string()),
  user_instructions: lenient(v.string()),
  model_set_context: lenient(v.string()),
});

export const messageSchema = v.object({
  id: optionalText,
  author: v.object({ role: v.string() }),
  recipient: optionalText,
  create_time: timeSchema,
  status: optionalText,
  content: v.nullish(contentSchema),
  metadata: v.nullish(
    v.object({
      is_visually_hidden_from_conversation: v.nullish(v.boolean()),
      attachments: lenient(v.array(v.unknown())),
      serialization_metadata: lenient(v.object({ render_format: v.string() })),
      /** For a reply made of UI components, `parts` has their source code and this field has the text. */
      model_dil_v2: lenient(v.object({ fallbackMarkdown: lenient(v.string()) })),
      chatgpt_sdk: lenient(v.object({ widget_state: v.optional(v.unknown()) })),
    }),
  ),
});
export type Message = v.InferOutput<typeof messageSchema> & { id: string };

const transcriptionSchema = v.object({ content_type: v.literal('audio_transcription'), text: v.string() });
const reportSchema = v.object({ report_message: v.object({ content: contentSchema }) });
const canvasSchema = v.object({
  name: lenient(v.string()),
  content: lenient(v.string()),
  updates: lenient(v.array(v.object({ replacement: v.string() }))),
});

/** The site uses seconds. Third-party export tools also write milliseconds or date strings. */
export function timeOf(time?: number | string | null): number | undefined {
  const number = Number(time);
  return (
    (Number.isNaN(number) ? Date.parse(`${time}`) : Math.round(number < 1e11 ? number * 1000 : number)) || undefined
  );
}

const joined = (parts: (string | undefined)[]): string => parts.filter(Boolean).join('\n\n');

/** The typed or spoken text, without pictures or files. */
export const textOf = ({ content }: Pick<Message, 'content'>): string =>
  joined(
    (content?.parts ?? [content?.text]).map((part) =>
      typeof part === 'string' ? part : tryParse(transcriptionSchema, part)?.text,
    ),
  );

/** A deep research report is stored as a widget's state, on a message that is otherwise hidden. */
function reportIn({ metadata }: Message): string {
  const state = metadata?.chatgpt_sdk?.widget_state;
  const report = state ? tryParse(reportSchema, typeof state === 'string' ? parseJson(state) : state) : undefined;
  return report ? textOf(report.report_message) : '';
}

/** The text of a new canvas, or the replacement text of an edit. */
function canvasIn(message: Message): string {
  if (!/^canmore\.(?:create|update)_textdoc$/.test(message.recipient ?? '')) return '';
  const { name, content, updates = [] } = tryParse(canvasSchema, parseJson(textOf(message))) ?? {};
  return joined([name, content, ...updates.map(({ replacement }) => replacement)]);
}

export const isToUser = ({ recipient }: Message): boolean => (recipient ?? 'all') === 'all';

function visibleText(message: Message): string {
  const { author, content, metadata } = message;
  const isShown = isToUser(message) && !metadata?.is_visually_hidden_from_conversation;
  if (!isShown || !TEXT_TYPES.includes(content?.content_type ?? 'text')) return '';
  if (author.role === 'user')
    return typedText(textOf(message), metadata?.serialization_metadata?.render_format === 'markdown');
  return author.role === 'assistant' ? (metadata?.model_dil_v2?.fallbackMarkdown ?? textOf(message)) : '';
}

/** Undefined for thinking, tool calls, and messages that the site adds to the chat. */
export function turnOf(message: Message): CapturedTurn | undefined {
  const role = message.author.role === 'user' ? 'user' : 'assistant';
  const text =
    role === 'user' ? visibleText(message) : replyText(reportIn(message) || canvasIn(message) || visibleText(message));
  return text ? { id: message.id, role, text, at: timeOf(message.create_time) } : undefined;
}
