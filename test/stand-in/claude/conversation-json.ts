import { titleOf, type Conversation, type Message } from '../conversation';
import { PROJECTS } from './switches';

// Both read like facts about the user, so a reader that takes them for the user's words is found out.
const INJECTED = { type: 'injected_prompt_block', injection_source: 'memory_block_head', prompt: 'I keep ferrets.' };
const ATTACHMENT = { file_name: '', file_type: 'txt', extracted_content: 'I am a lighthouse keeper.' };

const blocksOf = ({ sender, text }: Message): object[] =>
  sender === 'human'
    ? [INJECTED, { type: 'text', text }]
    : [
        { type: 'thinking', thinking: 'Weighing it up.', summaries: [] },
        ...text
          .split('\n\n')
          .flatMap((part) => [{ type: 'text', text: part, citations: [] }, { type: 'token_budget' }]),
      ];

export function conversationJson(conversation: Conversation): object {
  const { id, project, temporary, memoryOff, messages } = conversation;
  const all = messages.map((message, index) => ({
    uuid: message.id,
    parent_message_uuid: message.parent,
    sender: message.sender,
    index,
    created_at: message.at,
    text: '',
    content: message.text ? blocksOf(message) : [],
    stop_reason: message.stopReason,
    attachments: message.sender === 'human' ? [ATTACHMENT] : [],
  }));
  return {
    uuid: id,
    name: titleOf(conversation),
    is_temporary: temporary ?? false,
    settings: memoryOff ? { chat_memory_mode: 'disabled' } : {},
    ...(project && {
      project_uuid: project,
      project: { uuid: project, name: Object.entries(PROJECTS).find(([, uuid]) => uuid === project)?.[0] },
    }),
    current_leaf_message_uuid: messages.at(-1)?.id,
    chat_messages: all,
  };
}
