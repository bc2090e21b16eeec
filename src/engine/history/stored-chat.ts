import { Refusal } from '../../domain/refusal';
import type { Transcript } from '../state/chats';
import type { State } from '../state/state';

export async function storedChat({ chats }: State, key: string): Promise<Transcript> {
  const transcript = await chats.get(key);
  if (!transcript?.turns.length) throw new Refusal('chat-not-found', 'That chat is not stored.');
  return transcript;
}
