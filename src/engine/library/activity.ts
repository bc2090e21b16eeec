// What was sent and learned, overall and in one chat.
import type { MemoryRow } from '../../domain/memory';
import type { Replies, RequestOf } from '../../domain/protocol';
import type { ChatSummary } from '../../domain/protocol/library';
import type { Context } from '../context';
import { claimsSentTo } from '../recalling/sent';
import { rowOf } from '../state/memory-row';
import { isPausedAt } from '../state/pauses';
import { transcriptAt } from '../state/scopes';

export async function listSent(
  { store }: Context,
  { offset, limit }: RequestOf<'listSent'>,
): Promise<Replies['listSent']> {
  const sent = await store.list('sent', { lastFirst: true, offset, limit });
  const rows = sent.map(async ([, { at, block, isShortened, client, chat: key }]) => {
    const chat = await store.get('chats', key);
    return { at, block, isShortened, client, chatTitle: chat?.title, chatUrl: chat?.url };
  });
  return { total: await store.count('sent'), rows: await Promise.all(rows) };
}

export async function chatSummary(context: Context, { place }: RequestOf<'chatSummary'>): Promise<ChatSummary> {
  const [state, now] = [await context.state(), context.clock()];
  const transcript = await transcriptAt(state, place);
  if (!transcript) return { remembering: true, recalling: true, sent: [], learned: [] };
  const { chat } = transcript;
  const rowsOf = (claims: string[]): MemoryRow[] =>
    [...new Set(claims.flatMap((id) => state.graph.memories.find(id) ?? []))].map((memory) =>
      rowOf(state, memory, now),
    );
  return {
    remembering: !isPausedAt(chat.pauses, now),
    recalling: chat.recalling,
    sent: rowsOf(claimsSentTo(transcript)),
    learned: rowsOf(state.graph.fromChat(chat.key).map(({ claim }) => claim.id)),
  };
}
