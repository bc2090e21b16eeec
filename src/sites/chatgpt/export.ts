import { sumBy } from 'es-toolkit';
import * as v from 'valibot';
import type { LeftOutCounts } from '../../domain/left-out';
import { orUnreadable, type ExportItem, type ExportedMemory, type ExportReader } from '../export-reader';
import { optionalText, tryParse } from '../shape';
import { about } from './about';
import { readConversation } from './conversation';
import { isToUser, textOf, timeOf, turnOf, type Message } from './message';
import { chatUrl } from './route';
import { SavedMemories } from './saved-memories';

const manifestSchema = v.object({ logical_files: v.object({}) });
const wrapperSchema = v.object({ conversation_id: v.string(), conversation: v.looseObject({}) });
const anyChat = v.object({
  id: optionalText,
  conversation_id: optionalText,
  mapping: v.record(v.string(), v.unknown()),
  // DeepSeek's export also has a `mapping`. This field tells it apart.
  inserted_at: v.optional(v.never()),
});
const pictureSchema = v.object({ content_type: v.literal('image_asset_pointer') });

/** The site puts the user's text in a code fence, after its own introduction. */
const fenced = (text: unknown): string => (typeof text === 'string' ? (/```([^]*)```/.exec(text)?.[1] ?? text) : '');

function customInstructionsIn({ content, create_time }: Message, chat: string): ExportedMemory[] {
  if (content?.content_type !== 'user_editable_context') return [];
  const memory = { type: 'memory', at: timeOf(create_time), chat } as const;
  return [
    { ...memory, origin: 'memory', text: fenced(content.user_profile) },
    { ...memory, origin: 'instructions', text: fenced(content.user_instructions) },
  ];
}

const isMemoryWrite = ({ author, recipient }: Message): boolean => author.role === 'assistant' && recipient === 'bio';

function collectMemories(saved: SavedMemories, messages: Message[], where: { chat: string; project?: string }): void {
  let at = -1;
  for (const message of messages) {
    // In a slimmed export every message has its chat's time, so times are made to increase in message order.
    if (!isMemoryWrite(message) && message.content?.content_type !== 'model_editable_context') continue;
    at = Math.max(timeOf(message.create_time) ?? 0, at + 1);
    const list = message.content?.model_set_context;
    if (isMemoryWrite(message)) saved.addWrite({ ...where, at, text: textOf(message) });
    else if (typeof list === 'string') saved.addSnapshot({ ...where, at, text: list });
  }
}

/** An uploaded picture is both a part and an attachment. */
const attachmentsOf = ({ content, metadata }: Message): number =>
  Math.max(metadata?.attachments?.length ?? 0, content?.parts?.filter((part) => v.is(pictureSchema, part)).length ?? 0);

const isToolStep = (message: Message): boolean =>
  message.author.role === 'assistant' &&
  (message.content?.content_type === 'thoughts' || (!isToUser(message) && !isMemoryWrite(message) && !turnOf(message)));

const leftOutOf = (messages: Message[], otherMessages: Message[]): LeftOutCounts => ({
  attachments: sumBy(messages, attachmentsOf),
  'other-versions': otherMessages.filter(turnOf).length,
  'tool-steps': messages.filter(isToolStep).length,
});

function readChat(record: unknown, knownId: string | undefined, saved: SavedMemories): ExportItem[] {
  const { title, project, isPrivate, turns, messages, otherMessages } = readConversation(record);
  const id = knownId ?? turns[0]!.id;
  const url = knownId ? chatUrl(id) : '';
  const leftOut = leftOutOf(messages, otherMessages);
  const chat: ExportItem = { type: 'chat', id, url, title, project, isPrivate, turns, leftOut };
  if (isPrivate) return [chat];
  collectMemories(saved, messages, { chat: id, project: typeof project === 'object' ? project.id : undefined });
  return [chat, ...messages.flatMap((message) => customInstructionsIn(message, id))];
}

export function openChatgptExport(): ExportReader {
  const saved = new SavedMemories();
  return {
    site: about.id,
    take(record) {
      if (v.is(manifestSchema, record)) return [{ type: 'manifest' }];
      const wrapper = tryParse(wrapperSchema, record);
      const json = wrapper ? { conversation_id: wrapper.conversation_id, ...wrapper.conversation } : record;
      const chat = tryParse(anyChat, json);
      return chat && orUnreadable(() => readChat(json, chat.conversation_id ?? chat.id ?? undefined, saved));
    },
    end: () => saved.current(),
  };
}
