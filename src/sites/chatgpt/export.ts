import * as z from 'zod/mini';
import { unlessUnreadable, type Exported, type ExportedMemory, type ExportReader } from '../export-reader';
import { about } from './about';
import { readConversation } from './conversation';
import { timeOf, wordsOf, type Message } from './message';

const manifestSchema = z.object({ logical_files: z.object({}) });
const wrapperSchema = z.object({ conversation_id: z.string(), conversation: z.looseObject({}) });
const anyChat = z.object({
  id: z.nullish(z.string()),
  conversation_id: z.nullish(z.string()),
  mapping: z.record(z.string(), z.unknown()),
  // DeepSeek's export has a `mapping` too, and these.
  inserted_at: z.optional(z.never()),
});

/** The site puts the user's own words in a code fence, after an introduction of its own. */
const fenced = (text: unknown): string => (typeof text === 'string' ? (/```([^]*)```/.exec(text)?.[1] ?? text) : '');

function memoriesIn(message: Message): Pick<ExportedMemory, 'origin' | 'text'>[] {
  const { content, recipient, author } = message;
  if (content?.content_type === 'user_editable_context') {
    return [
      { origin: 'memory', text: fenced(content.user_profile) },
      { origin: 'instructions', text: fenced(content.user_instructions) },
    ];
  }
  if (author.role !== 'assistant' || recipient !== 'bio') return [];
  const text = wordsOf(message);
  // The same tool is told what to forget.
  return /^\s*(?:forget|忘记|忘掉)/i.test(text) ? [] : [{ origin: 'memory', text }];
}

function readChat(record: unknown, knownId?: string | null): Exported[] {
  const { title, project, isPrivate, turns, messages } = readConversation(record);
  const id = knownId ?? turns[0]!.id;
  const url = knownId ? `https://${about.host}/c/${id}` : '';
  const memories = (isPrivate ? [] : messages).flatMap((message) => {
    const within = message.recipient === 'bio' && typeof project === 'object' ? project.id : undefined;
    const setting = { type: 'memory', at: timeOf(message.create_time), project: within, chat: id } as const;
    return memoriesIn(message).map((memory) => ({ ...setting, ...memory }));
  });
  return [{ type: 'chat', id, url, title, project, isPrivate, turns }, ...memories];
}

export const chatgptExport: ExportReader = {
  site: about.id,
  take(record) {
    if (manifestSchema.safeParse(record).success) return [{ type: 'manifest' }];
    const wrapper = wrapperSchema.safeParse(record).data;
    const json = wrapper ? { conversation_id: wrapper.conversation_id, ...wrapper.conversation } : record;
    const chat = anyChat.safeParse(json).data;
    return chat && unlessUnreadable(() => readChat(json, chat.conversation_id ?? chat.id));
  },
};
