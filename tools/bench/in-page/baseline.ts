// Drives the baseline from one of its pages. Its engine runs in a frame, and is reached by messages, like Keepsake's.
import { chunk, range } from 'es-toolkit';
import { browser } from 'wxt/browser';
import type { BaselineRequest } from '../baseline/engine';
import { database, rows, type Row } from '../baseline/rows';
import { chatsOf, timeOf, vectorFromText, type StoreSize, type SeedData } from '../seed-data';
import { timed } from '../timed';

const BATCH_SIZE = 2000;

function rowsOf(data: SeedData, size: StoreSize): Row[] {
  const [ofMemories, ofTurns] = [data.vectors.memories, data.vectors.turns].map((pool) => pool.map(vectorFromText));
  const memories = range(size.memories).map((i): Omit<Row, 'id'> => ({
    chat: crypto.randomUUID(),
    role: 'user',
    content: data.memories[i % data.memories.length]!.text,
    createdAt: timeOf(i, size.memories),
    embedding: ofMemories![i % ofMemories!.length],
  }));
  const turns = [...chatsOf(data, size.turns)].flatMap(({ id, first, turns: chatTurns }) =>
    chatTurns.map(({ role, text }, i) => ({
      chat: id,
      role,
      content: text,
      createdAt: timeOf(first + i, size.turns),
      embedding: ofTurns![(first + i) % ofTurns!.length],
    })),
  );
  // Keys in order are much quicker to write, and no slower to read.
  const ids = range(memories.length + turns.length)
    .map(() => crypto.randomUUID())
    .toSorted();
  return [...memories, ...turns].map((row, i) => ({ ...row, id: ids[i]! }));
}

export async function seed(data: SeedData, size: StoreSize): Promise<void> {
  stop();
  await database.delete({ disableAutoOpen: false });
  for (const batch of chunk(rowsOf(data, size), BATCH_SIZE)) await rows.bulkAdd(batch);
}

export const stop = (): void => document.querySelector('iframe')?.remove();

async function start(): Promise<void> {
  if (document.querySelector('iframe')) return;
  const frame = document.body.appendChild(Object.assign(document.createElement('iframe'), { src: 'engine.html' }));
  await new Promise((resolve) => frame.addEventListener('load', resolve));
}

/** Starts the engine if it is stopped. */
export const time = (request: BaselineRequest): Promise<number> =>
  timed(async () => {
    await start();
    const reply: unknown = await browser.runtime.sendMessage(request);
    if (!Array.isArray(reply)) throw new Error(`The baseline failed: ${String(reply)}`);
  });

export { storedBytes } from './stored-bytes';
