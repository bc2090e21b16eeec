// A re-implementation of how Personal AI Memory 0.0.7 imports and recalls, on the same base model as Keepsake.
import { wrap } from 'comlink';
import MiniSearch from 'minisearch';
import { browser } from 'wxt/browser';
import { DAY } from '../../../src/domain/time';
import type { PlainChat } from '../../claude-export';
import type { embed as embedInWorker } from './model.worker';
import { allRows, rows, type Row } from './rows';

const VECTORS = { floor: 0.25, decayEachDay: 0.01, best: 50 };
const RANK_OFFSET = 60;

export type BaselineRequest = { query: string; count: number } | { chats: PlainChat[] };

const embed = wrap<typeof embedInWorker>(new Worker('model.js', { type: 'module' }));
const keywords = new MiniSearch<Row>({ fields: ['content'], searchOptions: { fuzzy: 0.2, combineWith: 'AND' } });
const indexed = allRows().then((all) => keywords.addAll(all));

function cosine(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

async function search(query: string, count: number): Promise<string[]> {
  await indexed;
  const vector = await embed(query);
  const live = (await allRows()).filter(({ embedding }) => embedding);
  const now = Date.now();
  const byVector = live
    .map((row) => ({ id: row.id, createdAt: row.createdAt, score: cosine(vector, row.embedding!) }))
    .filter(({ score }) => score >= VECTORS.floor)
    .map(({ id, createdAt, score }) => ({
      id,
      score: score * Math.exp((VECTORS.decayEachDay * (createdAt - now)) / DAY),
    }))
    .toSorted((a, b) => b.score - a.score)
    .slice(0, VECTORS.best);
  const fused = new Map<string, number>();
  for (const list of [byVector, keywords.search(query)])
    for (const [i, { id }] of list.entries()) fused.set(id, (fused.get(id) ?? 0) + 1 / (RANK_OFFSET + i + 1));
  const best = [...fused]
    .toSorted((a, b) => b[1] - a[1])
    .slice(0, count)
    .map(([id]) => id);
  const found = live.filter(({ id }) => best.includes(id));
  return found.toSorted((a, b) => best.indexOf(a.id) - best.indexOf(b.id)).map(({ content }) => content);
}

/** A row without a vector cannot be found, so an import is searchable only when it is done. */
async function importChats(chats: PlainChat[]): Promise<string[]> {
  const added = chats.flatMap(({ id: chat, turns }) =>
    turns.map(({ role, text }): Row => {
      const content = text.replace(/<[^>]*>/g, '').replace(/\s+/g, ' ');
      return { id: crypto.randomUUID(), chat, role, content, createdAt: Date.now() };
    }),
  );
  await indexed;
  await rows.bulkAdd(added);
  keywords.addAll(added);
  for (const { id, content } of added) await rows.update(id, { embedding: await embed(content) });
  return added.map(({ id }) => id);
}

browser.runtime.onMessage.addListener((request: BaselineRequest, _sender, respond) => {
  const reply = 'chats' in request ? importChats(request.chats) : search(request.query, request.count);
  reply.then(respond, (error: unknown) => respond(String(error)));
  return true;
});
