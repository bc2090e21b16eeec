// The data that stores are filled with. Embedding 100,000 texts would take an hour, so a few thousand vectors are reused.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import type { Topic } from '../../src/domain/topic';
import { DIMENSIONS } from '../../src/search/vectors';
import type { PlainChat } from '../claude-export';

/** Vectors in base64, because they are cached as JSON and passed into pages. */
export interface VectorPool {
  memories: string[];
  turns: string[];
}

export interface SeedData {
  memories: { text: string; topic: Topic }[];
  chats: PlainChat[];
  vectors: VectorPool;
}

export interface StoreSize {
  /** Mentions included. */
  memories: number;
  turns: number;
}

export const mentionsAmong = (memories: number): number => Math.floor(memories / 2);

export const vectorToText = (vector: Float32Array): string =>
  toBase64(new Uint8Array(vector.slice(0, DIMENSIONS).buffer));

export const vectorFromText = (text: string): Float32Array => new Float32Array(fromBase64(text).slice().buffer);

const SPAN_MS = 700 * 86_400_000;

/** Spread over almost two years, so that nothing is old enough to be archived. */
export const timeOf = (index: number, count: number): number => Math.round(Date.now() - SPAN_MS * (1 - index / count));

/** Repeats the chats until they have exactly `turns` turns. `first` is the number of a chat's first turn. */
export function* chatsOf({ chats }: SeedData, turns: number): Generator<PlainChat & { first: number }> {
  for (let [number, first] = [0, 0]; first < turns; number++) {
    const chat = chats[number % chats.length]!;
    yield { ...chat, id: crypto.randomUUID(), turns: chat.turns.slice(0, turns - first), first };
    first += chat.turns.length;
  }
}
