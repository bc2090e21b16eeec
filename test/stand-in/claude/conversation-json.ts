import { titleOf, type Conversation, type Message } from '../conversation';
import { PROJECTS, type Switches } from './switches';

// Both look like facts about the user, so tests notice if they are mistaken for the user's own words.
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

export const projectName = (id?: string): string | undefined =>
  Object.entries(PROJECTS).find(([, uuid]) => uuid === id)?.[0];

export function listItemJson(conversation: Conversation, { projectField }: Switches): object {
  const { id, project, temporary, memoryOff } = conversation;
  return {
    uuid: id,
    name: titleOf(conversation),
    is_temporary: temporary ?? false,
    settings: memoryOff ? { chat_memory_mode: 'disabled' } : {},
    ...(project &&
      (projectField === 'project'
        ? { project: { uuid: project } }
        : { project_uuid: project, project: { uuid: project, name: projectName(project) } })),
  };
}

export function conversationJson(conversation: Conversation, switches: Switches): object {
  const { messages } = conversation;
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
    ...listItemJson(conversation, switches),
    current_leaf_message_uuid: messages.at(-1)?.id,
    chat_messages: all,
  };
}
