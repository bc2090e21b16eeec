// Reads the content blocks of a message and extracts their visible text.
import * as v from 'valibot';
import { lenient } from '../shape';

// Replies from 2024 have these tags inside their text.
const INLINE_TOOL = /<(antThinking|antArtifact)\b([^<>]*)>((?:(?!<\1\b)[^])*?)<\/\1>/g;
const PROSE_TYPE = 'text/markdown';
const PROSE_FILE = /\.(?:md|txt)$/i;

const text = lenient(v.string());

export const blockSchema = v.object({
  type: v.string(),
  text,
  name: text,
  input: lenient(v.object({ type: text, title: text, content: text, path: text, file_text: text })),
});
export type Block = v.InferOutput<typeof blockSchema>;

/** The text of a research report or another document that Claude wrote. Code and web pages are skipped. */
function documentIn({ name, input = {} }: Block): string | undefined {
  if (name === 'artifacts' && input.type === PROSE_TYPE) return input.content;
  return name === 'create_file' && PROSE_FILE.test(input.path ?? '') ? input.file_text : undefined;
}

/** Undefined for thinking, other tools, and text that the site adds to the user's message. */
export function blockText(block: Block): string | undefined {
  if (block.type === 'text' || block.type === 'voice_note') return block.text;
  return block.type === 'tool_use' ? documentIn(block) : undefined;
}

export const countToolSteps = (block: Block): number =>
  block.type === 'text'
    ? [...(block.text ?? '').matchAll(INLINE_TOOL)].filter(([, , attributes]) => !attributes!.includes(PROSE_TYPE))
        .length
    : Number(block.type === 'thinking' || (block.type === 'tool_use' && !documentIn(block)));

export const withoutInlineTools = (reply: string): string =>
  reply
    .replace(INLINE_TOOL, (_, _tag, attributes: string, body: string) => (attributes.includes(PROSE_TYPE) ? body : ''))
    .trim();
