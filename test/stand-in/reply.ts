import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from './conversation';
import type { CommonSwitches } from './switches';

export const REPLY =
  'Your message arrived.\n\nThis page is a stand-in that runs on your computer, so every reply is the same.';

const WORD_MS = { normal: 12, instant: 0, slow: 150, paused: 12, endless: 12, empty: 0 };

/** Streams the reply word by word, and stores only the words that were sent. */
export async function streamReply(
  reply: Message,
  pace: CommonSwitches['reply'],
  response: ServerResponse,
): Promise<void> {
  const words = pace === 'empty' ? [] : REPLY.split(/(?<= )/);
  for (const [index, word] of words.entries()) {
    if (response.destroyed) break;
    reply.text += word;
    response.write(word);
    if (pace !== 'instant') await sleep(pace === 'paused' && index === 4 ? 2500 : WORD_MS[pace]);
  }
  if (pace === 'endless' && !response.destroyed) await once(response, 'close');
  reply.stopReason = response.destroyed ? 'user_canceled' : 'end_turn';
  response.end();
}
