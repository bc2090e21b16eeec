// A shard is one part of the index of past chats. It holds whole chats, with a row for each turn, in order.
import { memoize, range, sumBy } from 'es-toolkit';
import type { Turn } from '../../domain/chat';
import { buildPostings, coversRows, type Postings, type RowSource } from '../keywords';
import { COARSE_WORDS, coarsen, expand, hasCoarse } from './coarse';

/** The user's turns are embedded before the assistant's. */
export const SPEAKERS = ['user', 'assistant'] as const;
const NO_WORDS = SPEAKERS.length;

export type ShardChat = [key: string, turnCount: number];

export interface TurnWords {
  times: Float64Array;
  /** Indexes into `SPEAKERS`, or `NO_WORDS`. */
  speakers: Uint8Array;
  postings: Postings;
}

export interface TurnShard extends TurnWords {
  chats: ShardChat[];
  /** In the format of `coarse.ts`. Absent until a row has a vector. */
  vectors?: Int32Array;
}

export interface TurnPosition {
  chat: string;
  index: number;
}

/** The parts of a chat that are indexed. */
export interface ChatWords {
  title: string;
  turns: Pick<Turn, 'role' | 'text' | 'at'>[];
}

/** `before` is the chat as it was indexed, if that is known. Without `after`, the chat is removed from the shard. */
export interface ChatEdit {
  before?: ChatWords;
  after?: ChatWords;
}

export const EMPTY_SHARD: TurnShard = {
  chats: [],
  times: new Float64Array(),
  speakers: new Uint8Array(),
  postings: buildPostings([]),
};

export const rowCountOf = (chats: ShardChat[]): number => sumBy(chats, ([, count]) => count);

export const positionsIn = ({ chats }: TurnShard): TurnPosition[] =>
  chats.flatMap(([chat, count]) => Array.from({ length: count }, (_, index) => ({ chat, index })));

export function isValidShard({ chats, times, speakers, postings, vectors }: TurnShard): boolean {
  const rows = rowCountOf(chats);
  return (
    [times, speakers].every(({ length }) => length === rows) &&
    coversRows(postings, rows) &&
    (!vectors || vectors.length === rows * COARSE_WORDS)
  );
}

/** Rows of this speaker that have words and no vector. */
export const unembeddedRows = ({ speakers, vectors }: TurnShard, speaker: number): number[] =>
  [...speakers.keys()].filter((row) => speakers[row] === speaker && !(vectors && hasCoarse(vectors, row)));

interface Row {
  source: RowSource;
  time: number;
  speaker: number;
  vector?: Int32Array;
}

function rowsOf({ before, after }: ChatEdit, old: Row[]): Row[] {
  const known = before?.turns.length === old.length ? before : undefined;
  return (after?.turns ?? []).map(({ role, text, at }, i) => {
    const same = known?.turns[i]?.text === text ? old[i] : undefined;
    // The title is indexed as part of the first turn.
    const title = i === 0 ? after!.title : '';
    return {
      source: same && (i > 0 || known!.title === title) ? same.source : `${title}\n${text}`,
      time: at,
      speaker: /[\p{L}\p{N}]/u.test(text) ? SPEAKERS.indexOf(role) : NO_WORDS,
      vector: same?.vector,
    };
  });
}

/** A turn whose text has changed loses its old keywords and its vector. */
export function withEdits(shard: TurnShard, edits: Map<string, ChatEdit>): TurnShard {
  let next = 0;
  const oldRow = (row: number): Row => ({
    source: row,
    time: shard.times[row]!,
    speaker: shard.speakers[row]!,
    vector: shard.vectors?.subarray(row * COARSE_WORDS, (row + 1) * COARSE_WORDS),
  });
  const byChat = new Map(shard.chats.map(([key, length]) => [key, Array.from({ length }, () => oldRow(next++))]));
  for (const [key, edit] of edits) {
    if (edit.after) byChat.set(key, rowsOf(edit, byChat.get(key) ?? []));
    else byChat.delete(key);
  }
  const rows = [...byChat.values()].flat();
  const vectors = new Int32Array(rows.length * COARSE_WORDS);
  for (const [row, { vector }] of rows.entries()) if (vector) vectors.set(vector, row * COARSE_WORDS);
  return {
    chats: [...byChat].map(([key, { length }]) => [key, length]),
    times: Float64Array.from(rows, ({ time }) => time),
    speakers: Uint8Array.from(rows, ({ speaker }) => speaker),
    postings: buildPostings(
      rows.map(({ source }) => source),
      shard.postings,
    ),
    vectors: vectors.some(Boolean) ? vectors : undefined,
  };
}

export type TurnVector = TurnPosition & { vector: Int8Array };

function rowsOfChat({ chats }: TurnShard, chat: string): number[] {
  const position = chats.findIndex(([key]) => key === chat);
  const first = rowCountOf(chats.slice(0, position));
  return range(first, first + (chats[position]?.[1] ?? 0));
}

export function vectorsIn(shard: TurnShard, chat: string): (Int8Array | undefined)[] {
  const { vectors } = shard;
  return rowsOfChat(shard, chat).map((row) => (vectors && hasCoarse(vectors, row) ? expand(vectors, row) : undefined));
}

export function withVectors(shard: TurnShard, added: TurnVector[]): TurnShard {
  const vectors = shard.vectors?.slice() ?? new Int32Array(shard.times.length * COARSE_WORDS);
  const cachedRows = memoize((chat: string) => rowsOfChat(shard, chat));
  for (const { chat, index, vector } of added) {
    const row = cachedRows(chat)[index];
    if (row !== undefined) vectors.set(coarsen(vector), row * COARSE_WORDS);
  }
  return { ...shard, vectors };
}
