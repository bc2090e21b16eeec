// Searching and reading past chats from the extension's pages.
import { pick, sum, uniq } from 'es-toolkit';
import { isConversation, type Chat } from '../../domain/chat';
import { listingOf } from '../../domain/paging';
import type { Replies, RequestOf } from '../../domain/protocol';
import type { ChatDetail, ChatFilter, ChatRow, TurnRow } from '../../domain/protocol/history';
import { createMarker, excerptOf } from '../../text/excerpt';
import { termsOf } from '../../text/terms';
import type { Context } from '../context';
import { rowOf } from '../state/memory-row';
import { isExcluded } from '../state/tombstones';
import { findTurns } from './find';
import { handoverOf, chatNotesOf } from './notes';
import { storedChat } from './stored-chat';

const EXCERPT_LENGTH = 220;

const chatRowOf = (chat: Chat): ChatRow =>
  pick(chat, ['key', 'site', 'url', 'title', 'owner', 'space', 'turnCount', 'updatedAt']);

function matcherFor(filter: ChatFilter): (chat: Chat) => boolean {
  const fields = (['site', 'owner', 'space'] as const).filter((field) => filter[field] !== undefined);
  return (chat) => fields.every((field) => chat[field] === filter[field]);
}

export async function searchChats(
  context: Context,
  { query, offset, limit, ...filter }: RequestOf<'searchChats'>,
): Promise<Replies['searchChats']> {
  const hits = await findTurns(context, { ...filter, query, isWanted: matcherFor(filter) });
  const { chats } = await context.state();
  const [stored, turnAt, marksIn] = [await chats.all(), chats.turnReader(), createMarker(termsOf(query))];
  const rows = hits.slice(offset, offset + limit).map(async ({ chat: key, index }) => {
    const [turn, chat] = [await turnAt(key, index), stored.get(key)];
    if (!turn || !chat) return [];
    const excerpt = excerptOf(turn.text, marksIn(turn.text), EXCERPT_LENGTH);
    return { ...pick(turn, ['id', 'role', 'at']), ...excerpt, index, chat: chatRowOf(chat) };
  });
  return { total: hits.length, rows: (await Promise.all(rows)).flat() };
}

export async function listChats(
  context: Context,
  { offset, limit, since = -Infinity, until = Infinity, ...filter }: RequestOf<'listChats'>,
): Promise<Replies['listChats']> {
  const state = await context.state();
  const found = [...(await state.chats.all()).values()]
    .filter(matcherFor(filter))
    .filter((chat) => isConversation(chat) && !isExcluded(state, chat))
    .filter(({ updatedAt }) => since <= updatedAt && updatedAt <= until)
    .toSorted((a, b) => b.updatedAt - a.updatedAt);
  return listingOf(found, { offset, limit }, chatRowOf);
}

export async function chatDetail(context: Context, { chat: key }: RequestOf<'chatDetail'>): Promise<ChatDetail> {
  const [state, now] = [await context.state(), context.clock()];
  const transcript = await storedChat(state, key);
  const memories = uniq(state.graph.fromChat(key).flatMap(({ claim }) => state.graph.memories.find(claim.id) ?? []));
  return {
    ...chatRowOf(transcript.chat),
    notes: chatNotesOf(state, transcript),
    handover: handoverOf(state, transcript),
    memories: memories.toSorted((a, b) => a.createdAt - b.createdAt).map((memory) => rowOf(state, memory, now)),
  };
}

export async function readTurns(
  context: Context,
  { chat, query, offset, limit }: RequestOf<'readTurns'>,
): Promise<TurnRow[]> {
  const { turns } = await storedChat(await context.state(), chat);
  const marksIn = createMarker(termsOf(query));
  return turns
    .slice(offset, offset + limit)
    .map(({ id, role, at, text }, i) => ({ id, role, at, text, index: offset + i, marks: marksIn(text) }));
}

export async function indexStatus(context: Context): Promise<Replies['indexStatus']> {
  const shards = await (await context.state()).turnIndex.shards();
  return { waiting: sum(shards.flatMap(({ waiting }) => waiting)) };
}
