// Times requests to our engine from one of the extension's pages, where the driver's own delays do not count.
import { browser } from 'wxt/browser';
import type { Place } from '../../../src/domain/protocol/page';
import { ask } from '../../../src/platform/ask';
import { renderBlock } from '../../../src/text/block';
import type { PlainChat } from '../../claude-export';
import { timed } from '../timed';

const PATIENCE_MS = 30_000;

export const recall = (place: Place, draft: string): Promise<number> =>
  timed(async () => {
    const { items, partial } = await ask('recall', { place, draft, patienceMs: PATIENCE_MS });
    if (partial) throw new Error('Recall answered without the model.');
    renderBlock(items, draft);
  });

/** As a chat page does when it finds everything asleep. */
export const greetAndRecall = (place: Place, draft: string): Promise<number> =>
  timed(async () => {
    await ask('greet', { place, health: 'ok' });
    await recall(place, draft);
  });

export const search = (query: string, limit: number): Promise<number> =>
  timed(() => ask('searchChats', { query, offset: 0, limit }));

/** From handing over a new chat until what it teaches is stored and linked. */
export async function learn(where: Place, said: PlainChat['turns']): Promise<{ ms: number; claims: number }> {
  const place = { ...where, chatId: crypto.randomUUID() };
  const turns = said.map((turn) => ({ ...turn, id: crypto.randomUUID(), at: Date.now() }));
  const ms = await timed(async () => {
    await ask('capture', { place, url: 'https://claude.ai/', title: '', turns, from: 'tree', seenAt: Date.now() });
    await ask('learnedSince', { place, since: 0 });
  });
  return { ms, claims: (await ask('chatSummary', { place })).learned.length };
}

/** In Firefox the model ends with the background. */
export const endModel = async (): Promise<void> => browser.offscreen?.closeDocument().catch(() => undefined);

/** The background and the model's page, if they are running. It wakes neither. */
export async function running(): Promise<string[]> {
  const types = (await browser.runtime.getContexts({})).map(({ contextType }) => String(contextType));
  return types.filter((type) => type !== 'TAB');
}

export const alarms = async (): Promise<string[]> => (await browser.alarms.getAll()).map(({ name }) => name);

export * from './popup';
export { storedBytes } from './stored-bytes';
