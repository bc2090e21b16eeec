import type { Place } from '../../src/domain/protocol/page';
import type { Rig } from '.';

interface Occasion {
  account?: string;
  project?: string;
  title?: string;
  at?: number;
  reply?: string;
}

/** Hands the engine a chat of one exchange as a page would, and waits until it has been learned from. */
export async function hear(rig: Rig, text: string, occasion: Occasion = {}): Promise<Place> {
  const { account = 'account-aaaa', project, title = 'A chat about me', at = Date.now(), reply = 'Noted.' } = occasion;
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
    turns: [
      { id: `${chatId}-1`, role: 'user', text, at },
      { id: `${chatId}-2`, role: 'assistant', text: reply, at: at + 1 },
    ],
    from: 'tree',
    seenAt: Date.now(),
  });
  await rig.ask('learnedSince', { place, since: 0 });
  return place;
}
