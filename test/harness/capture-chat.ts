import type { Place } from '../../src/domain/protocol/page';
import type { Rig } from '.';

interface ChatOptions {
  account?: string;
  project?: string;
  title?: string;
  at?: number;
  reply?: string;
  /** The user's next message, after `reply`. */
  answer?: string;
}

/** Sends the engine a chat of one or two exchanges, as a page would, and waits until it has been learned from. */
export async function captureChat(rig: Rig, text: string, options: ChatOptions = {}): Promise<Place> {
  const {
    account = 'account-aaaa',
    project,
    title = 'A chat about me',
    at = Date.now(),
    reply = 'Noted.',
    answer,
  } = options;
  const chatId = crypto.randomUUID();
  const place = {
    site: 'claude',
    account,
    chatId,
    project: project ? { id: project, name: project } : ('none' as const),
  };
  await rig.ask('greet', { place, health: 'ok' });
  await rig.ask('capture', {
    place,
    title,
    url: `https://claude.ai/chat/${chatId}`,
    turns: [text, reply, ...(answer ? [answer, 'Noted.'] : [])].map((said, i) => ({
      id: `${chatId}-${i + 1}`,
      role: i % 2 === 0 ? 'user' : 'assistant',
      text: said,
      at: at + i,
    })),
    from: 'tree',
    seenAt: Date.now(),
  });
  await rig.ask('learnedSince', { place, since: 0 });
  return place;
}
