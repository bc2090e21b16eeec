// Times requests to Keepsake's engine from one of its pages, so that the browser driver's delays are not counted.
import { browser } from 'wxt/browser';
import type { View } from '../../../src/domain/model';
import type { Place } from '../../../src/domain/protocol/page';
import { ask } from '../../../src/platform/ask';
import { renderBlock } from '../../../src/text/block';
import type { PlainChat } from '../../claude-export';
import { timed } from '../timed';

const TIMEOUT_MS = 30_000;

/** With `view`, it fails unless the answer is that view. */
export const recall = (place: Place, draft: string, view?: View): Promise<number> =>
  timed(async () => {
    const { items, partial } = await ask('recall', { place, draft, patienceMs: TIMEOUT_MS });
    if (partial) throw new Error('Recall answered without the model.');
    if (view && !items.some(({ why }) => why.type === view))
      throw new Error(`"${draft}" did not get the ${view} view.`);
    renderBlock(items, draft);
  });

/** The two requests that a chat page makes when the background and the model are asleep. */
export const greetAndRecall = (place: Place, draft: string): Promise<number> =>
  timed(async () => {
    await ask('greet', { place, health: 'ok' });
    await recall(place, draft);
  });

export const search = (query: string, limit: number): Promise<number> =>
  timed(() => ask('searchChats', { query, offset: 0, limit }));

/** From capturing a new chat until its claims are stored and linked. */
export async function learn(newChat: Place, chatTurns: PlainChat['turns']): Promise<{ ms: number; claims: number }> {
  const place = { ...newChat, chatId: crypto.randomUUID() };
  const turns = chatTurns.map((turn) => ({ ...turn, id: crypto.randomUUID(), at: Date.now() }));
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

export * from './pages';
export { storedBytes } from './stored-bytes';
