import { ROOT, titleOf, type Conversation, type Message } from '../conversation';

// It reads like a fact about the user, so a reader that takes it for the user's words is found out.
const INSTRUCTIONS = { content_type: 'user_editable_context', user_profile: 'I keep ferrets.' };

const nodeOf = ({ id, parent, sender, text, at, stopReason }: Message): object => ({
  id,
  parent,
  message: {
    id,
    author: { role: sender === 'human' ? 'user' : 'assistant' },
    recipient: 'all',
    create_time: Date.parse(at) / 1000,
    status: sender === 'human' || stopReason ? 'finished_successfully' : 'in_progress',
    content: { content_type: 'text', parts: [text] },
  },
});

export const conversationJson = (conversation: Conversation): object => ({
  conversation_id: conversation.id,
  title: titleOf(conversation),
  gizmo_id: conversation.project ?? null,
  is_temporary_chat: conversation.temporary ?? false,
  current_node: conversation.messages.at(-1)?.id,
  mapping: {
    root: { id: 'root', parent: null, message: null },
    [ROOT]: { id: ROOT, parent: 'root', message: { author: { role: 'user' }, content: INSTRUCTIONS } },
    ...Object.fromEntries(conversation.messages.map((message) => [message.id, nodeOf(message)])),
  },
});
