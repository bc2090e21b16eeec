// Fills Keepsake's store through the engine's own tables, as if everything had been read, embedded and linked.
import { chunk, range } from 'es-toolkit';
import { MENTIONED, STATED, type ClaimContext, type StoredClaim } from '../../../src/domain/claim';
import { LIMITS } from '../../../src/domain/limits';
import type { Model } from '../../../src/domain/model';
import type { Place } from '../../../src/domain/protocol/page';
import { siteKey } from '../../../src/domain/scope';
import { Context } from '../../../src/engine/context';
import { changeSettings } from '../../../src/engine/settings/switches';
import { recordPlace, openTranscript, scopeOf } from '../../../src/engine/state/scopes';
import { sessionKeyring } from '../../../src/platform/keyring';
import { NEIGHBOURS } from '../../../src/reconcile/nearness';
import { quantise } from '../../../src/search/vectors';
import { Store } from '../../../src/store/store';
import { chatsOf, mentionsAmong, timeOf, vectorFromText, type StoreSize, type SeedData } from '../seed-data';

const BATCH_SIZE = { claims: 8192, chats: 200 };
const CLAIMS_PER_CHAT = 4;

const CONTEXT = { every: 3, aboutCharacters: 80, assistantCharacters: 160 };

const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join('');

const vectorsOf = (pool: string[]): Int8Array[] => pool.map((text) => quantise(vectorFromText(text)));

function contextOf({ memories }: SeedData, index: number): ClaimContext {
  const quote = (offset: number, characters: number): string =>
    range(offset, offset + 4)
      .map((i) => memories[(index + i) % memories.length]!.text)
      .join(' ')
      .slice(0, characters);
  return {
    about: quote(1, CONTEXT.aboutCharacters),
    assistant: quote(5, CONTEXT.assistantCharacters),
    turns: [crypto.randomUUID()],
  };
}

/**
 * Each claim has a source and a full set of links, and every third has context. The newer half are mentions, because
 * recall ignores a mention that is over a year old.
 */
function createClaims(data: SeedData, count: number, place: Place): StoredClaim[] {
  const { memories } = data;
  const ids = range(count).map(() => randomHex(8));
  const chats = range(Math.ceil(count / CLAIMS_PER_CHAT)).map(() => siteKey(place.site, crypto.randomUUID()));
  return ids.map((id, i) => {
    const [{ text, topic }, at] = [memories[i % memories.length]!, timeOf(i, count)];
    const mark = { fingerprint: randomHex(12), at, letters: { start: 0, end: text.length } };
    const source = {
      chat: chats[Math.floor(i / CLAIMS_PER_CHAT)]!,
      turn: crypto.randomUUID(),
      quote: text,
      start: 0,
      mark,
    };
    const links = ids.slice(Math.max(0, i - NEIGHBOURS.count), i).map((earlier) => ({
      earlier,
      similarity: NEIGHBOURS.minNearness + Math.random() / 4,
      relation: 'coexist' as const,
    }));
    return {
      claim: {
        id,
        text,
        ...(i % CONTEXT.every === 0 && { context: contextOf(data, i) }),
        kind: 'fact',
        confidence: i >= count - mentionsAmong(count) ? MENTIONED : STATED,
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

async function addClaims(context: Context, data: SeedData, size: StoreSize, place: Place): Promise<void> {
  const vectors = vectorsOf(data.vectors.memories);
  for (const batch of chunk([...createClaims(data, size.memories, place).entries()], BATCH_SIZE.claims)) {
    await context.change(({ state }) => {
      for (const [i, stored] of batch) state.graph.add(stored, vectors[i % vectors.length]);
    });
  }
}

async function addChats(context: Context, data: SeedData, count: number, place: Place): Promise<void> {
  const vectors = vectorsOf(data.vectors.turns);
  for (const batch of chunk([...chatsOf(data, count)], BATCH_SIZE.chats)) {
    await context.change(async (change) => {
      for (const { id, first, turns: chatTurns } of batch) {
        const { chat } = await openTranscript(change.state, { ...place, chatId: id });
        const turns = chatTurns.map(({ role, text }, i) => ({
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
          title: chatTurns[0]!.text.slice(0, 40),
          updatedAt: turns.at(-1)!.at,
        };
        await change.saveChat({ chat: { ...chat, ...about }, turns });
      }
    });
    await context.change(({ state: { turnIndex } }) => {
      for (const { id, first, turns } of batch) {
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
export async function seed(data: SeedData, size: StoreSize, place: Place, versions: Model['versions']): Promise<void> {
  const store = new Store({ indexedDB, IDBKeyRange }, sessionKeyring);
  const context = new Context({ store, model: { versions } as Model, clock: Date.now });
  // At the default capacity, most of a large store would be archived and would cost less.
  await changeSettings(context, { consented: true, capacity: LIMITS.memories });
  await context.change((change) => recordPlace(change, place));
  await addClaims(context, data, size, place);
  await addChats(context, data, size.turns, place);
}
