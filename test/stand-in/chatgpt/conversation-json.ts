import { ROOT, titleOf, type Conversation, type Message } from '../conversation';
import type { Switches } from './switches';

// This looks like a fact about the user, so tests notice if it is mistaken for the user's own words.
const INSTRUCTIONS = { content_type: 'user_editable_context', user_profile: 'I keep ferrets.' };
const ADDRESS = /https:\/\/\S+/g;

interface Stored {
  text: string;
  metadata?: object;
}

/** If a draft contains a URL, the site stores all of it as escaped Markdown. */
function storedPrompt(text: string): Stored {
  if (!text.includes('https://')) return { text };
  const escaped = text
    .replace(/[\\_#*<[\]]/g, '\\$&')
    .replace(ADDRESS, (address) => `[${address}](${address.replaceAll('\\', '')})`)
    .replace(/^ | $/gm, '&#x20;')
    .replaceAll('\n', '\\\n');
  return { text: escaped, metadata: { serialization_metadata: { render_format: 'markdown' } } };
}

function storedReply(text: string, form: Switches['replyForm']): Stored {
  if (form === 'plain') return { text };
  const withTokens = text
    .replace('stand-in', '\uE200entity\uE202["software","stand-in","a local imitation"]\uE201')
    .replace(
      'your computer',
      '\uE200url\uE202your computer\uE202turn0search1\uE201 \uE200cite\uE202turn0search1\uE201',
    );
  if (form === 'tokens') return { text: withTokens };
  return {
    text: '<box gap={2}><text>{answer}</text></box>',
    metadata: { model_dil_v2: { fallbackMarkdown: withTokens } },
  };
}

function nodeOf({ id, parent, sender, text, at, stopReason }: Message, { replyForm }: Switches): object {
  const stored = sender === 'human' ? storedPrompt(text) : storedReply(text, replyForm);
  const message = {
    id,
    author: { role: sender === 'human' ? 'user' : 'assistant' },
    recipient: 'all',
    create_time: Date.parse(at) / 1000,
    status: sender === 'human' || stopReason ? 'finished_successfully' : 'in_progress',
    content: { content_type: 'text', parts: [stored.text] },
    metadata: stored.metadata,
  };
  return { id, parent, message };
}

export const listItemJson = (conversation: Conversation): object => ({
  id: conversation.id,
  title: titleOf(conversation),
  gizmo_id: conversation.project ?? null,
  is_temporary_chat: conversation.temporary ?? false,
  is_do_not_remember: conversation.memoryOff ?? null,
});

export const conversationJson = (conversation: Conversation, switches: Switches): object => ({
  ...listItemJson(conversation),
  current_node: conversation.messages.at(-1)?.id,
  mapping: {
    root: { id: 'root', parent: null, message: null },
    [ROOT]: { id: ROOT, parent: 'root', message: { author: { role: 'user' }, content: INSTRUCTIONS } },
    ...Object.fromEntries(conversation.messages.map((message) => [message.id, nodeOf(message, switches)])),
  },
});
