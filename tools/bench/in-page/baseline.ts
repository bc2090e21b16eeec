// Drives the baseline from one of its pages. Its engine runs in a frame, and is reached by messages as ours is.
import { chunk, range } from 'es-toolkit';
import { browser } from 'wxt/browser';
import type { BaselineRequest } from '../baseline/engine';
import { database, rows, type Row } from '../baseline/rows';
import { chatsOf, timeOf, vectorFromText, type Contents, type Stock } from '../stock';
import { timed } from '../timed';

const ROWS_AT_ONCE = 2000;

function rowsOf(stock: Stock, contents: Contents): Row[] {
  const [ofMemories, ofTurns] = [stock.vectors.memories, stock.vectors.turns].map((pool) => pool.map(vectorFromText));
  const memories = range(contents.memories).map((i): Omit<Row, 'id'> => ({
    chat: crypto.randomUUID(),
    role: 'user',
    content: stock.memories[i % stock.memories.length]!.text,
    createdAt: timeOf(i, contents.memories),
    embedding: ofMemories![i % ofMemories!.length],
  }));
  const turns = [...chatsOf(stock, contents.turns)].flatMap(({ id, first, turns: said }) =>
    said.map(({ role, text }, i) => ({
      chat: id,
      role,
      content: text,
      createdAt: timeOf(first + i, contents.turns),
      embedding: ofTurns![(first + i) % ofTurns!.length],
    })),
  );
  // Keys in order are much quicker to write, and no slower to read.
  const ids = range(memories.length + turns.length)
    .map(() => crypto.randomUUID())
    .toSorted();
  return [...memories, ...turns].map((row, i) => ({ ...row, id: ids[i]! }));
}

export async function seed(stock: Stock, contents: Contents): Promise<void> {
  stop();
  await database.delete({ disableAutoOpen: false });
  for (const some of chunk(rowsOf(stock, contents), ROWS_AT_ONCE)) await rows.bulkAdd(some);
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
