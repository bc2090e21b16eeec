export const ROOT = '00000000-0000-4000-8000-000000000000';

export interface Message {
  id: string;
  parent: string;
  sender: 'human' | 'assistant';
  text: string;
  at: string;
  stopReason?: 'end_turn' | 'user_canceled';
}

export interface Conversation {
  id: string;
  account: string;
  project?: string;
  temporary?: boolean;
  memoryOff?: boolean;
  /** Every branch, in order of creation. The last message is the current leaf. */
  messages: Message[];
}

export function append(
  { messages }: Conversation,
  sender: Message['sender'],
  text: string,
  parent: string = messages.at(-1)?.id ?? ROOT,
  at: number = Date.now(),
): Message {
  const message = { id: crypto.randomUUID(), parent, sender, text, at: new Date(at).toISOString() };
  messages.push(message);
  return message;
}

export const titleOf = ({ messages }: Conversation): string => messages[0]?.text.split('\n')[0]?.slice(0, 48) ?? '';
