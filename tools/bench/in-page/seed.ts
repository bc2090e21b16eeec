// Fills our store through the engine's own tables, as if everything had been read, embedded and linked.
import { chunk, range } from 'es-toolkit';
import { HINTED, STATED, type StoredClaim } from '../../../src/domain/claim';
import { LIMITS } from '../../../src/domain/limits';
import type { Model } from '../../../src/domain/model';
import type { Place } from '../../../src/domain/protocol/page';
import { siteKey } from '../../../src/domain/scope';
import { Context } from '../../../src/engine/context';
import { changeSettings } from '../../../src/engine/settings/switches';
import { notePlace, openTranscript, scopeOf } from '../../../src/engine/state/scopes';
import { sessionKeyring } from '../../../src/platform/keyring';
import { NEIGHBOURS } from '../../../src/reconcile/judge';
import { quantise } from '../../../src/search/vectors';
import { Store } from '../../../src/store/store';
import { chatsOf, timeOf, vectorFromText, type Contents, type Stock } from '../stock';

const AT_ONCE = { claims: 8192, chats: 200 };
const CLAIMS_A_CHAT = 4;

const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join('');

const vectorsOf = (pool: string[]): Int8Array[] => pool.map((text) => quantise(vectorFromText(text)));

/** Each has a source and a full set of links, so that it is as large as a learned claim can be. */
function entriesOf({ memories }: Stock, { memories: count, mentions = 0 }: Contents, place: Place): StoredClaim[] {
  const ids = range(count).map(() => randomHex(8));
  const chats = range(Math.ceil(count / CLAIMS_A_CHAT)).map(() => siteKey(place.site, crypto.randomUUID()));
  return ids.map((id, i) => {
    const [{ text, topic }, at] = [memories[i % memories.length]!, timeOf(i, count)];
    const mark = { fingerprint: randomHex(12), at, letters: { start: 0, end: text.length } };
    const source = {
      chat: chats[Math.floor(i / CLAIMS_A_CHAT)]!,
      turn: crypto.randomUUID(),
      quote: text,
      start: 0,
      mark,
    };
    const links = ids
      .slice(Math.max(0, i - NEIGHBOURS.count), i)
      .map((earlier) => ({ earlier, similarity: NEIGHBOURS.floor + Math.random() / 4, relation: 'coexist' as const }));
    return {
      claim: {
        id,
        text,
        kind: 'fact',
        confidence: i >= count - mentions ? HINTED : STATED,
        at,
        ...scopeOf(place),
        source,
      },
      actions: [],
      topic,
      sensitivity: 'ordinary',
      links,
    };
  });
}

async function addClaims(context: Context, stock: Stock, contents: Contents, place: Place): Promise<void> {
  const vectors = vectorsOf(stock.vectors.memories);
  for (const some of chunk([...entriesOf(stock, contents, place).entries()], AT_ONCE.claims)) {
    await context.change(({ state }) => {
      for (const [i, stored] of some) state.graph.add(stored, vectors[i % vectors.length]);
    });
  }
}

async function addChats(context: Context, stock: Stock, count: number, place: Place): Promise<void> {
  const vectors = vectorsOf(stock.vectors.turns);
  for (const some of chunk([...chatsOf(stock, count)], AT_ONCE.chats)) {
    await context.change(async (change) => {
      for (const { id, first, turns: said } of some) {
        const { chat } = await openTranscript(change.state, { ...place, chatId: id });
        const turns = said.map(({ role, text }, i) => ({
          id: crypto.randomUUID(),
          role,
          text,
          at: timeOf(first + i, count),
          fingerprint: randomHex(12),
          size: text.length,
          readBy: change.state.profile.reader,
        }));
        const about = {
          url: `https://claude.ai/chat/${id}`,
          title: said[0]!.text.slice(0, 40),
          updatedAt: turns.at(-1)!.at,
        };
        await change.saveChat({ chat: { ...chat, ...about }, turns });
      }
    });
    await context.change(({ state: { turnIndex } }) => {
      for (const { id, first, turns } of some) {
        for (const index of turns.keys())
          turnIndex.setVector({
            chat: siteKey(place.site, id),
            index,
            vector: vectors[(first + index) % vectors.length]!,
          });
      }
    });
  }
}

/** `versions` are those of the build's model, which is not run here. */
export async function seed(stock: Stock, contents: Contents, place: Place, versions: Model['versions']): Promise<void> {
  const store = new Store({ indexedDB, IDBKeyRange }, sessionKeyring);
  const context = new Context({ store, model: { versions } as Model, clock: Date.now });
  // At the usual capacity most of a large store would be archived, and so cost less.
  await changeSettings(context, { consented: true, capacity: LIMITS.memories });
  await context.change((change) => notePlace(change, place));
  await addClaims(context, stock, contents, place);
  await addChats(context, stock, contents.turns, place);
}
