// Finds the blocks that were sent with the messages of a captured chat.
import type { Chat, SentInChat, Turn } from '../../domain/chat';
import { replyUsesMemory } from '../../recall/reply-uses-memory';
import type { Change } from '../state/change';

/** A new chat is captured moments after its first message, so its log entry is among the most recent. */
const SEARCHED_FOR_FIRST_MESSAGES = 50;

async function firstMessageEntries(change: Change, chat: Chat, hashes: string[]): Promise<SentInChat[]> {
  if (hashes.length === 0) return [];
  const recent = await change.store.list('sent', { lastFirst: true, limit: SEARCHED_FOR_FIRST_MESSAGES });
  return hashes.flatMap((hash) => {
    const found = recent.find(([, sent]) => sent.hash === hash && sent.chat === '' && sent.owner === chat.owner);
    if (!found) return [];
    const [key, sent] = found;
    change.writes.put('sent', key, { ...sent, chat: chat.key });
    change.notifyPages();
    return { key, hash, claims: sent.claims, seen: false };
  });
}

function noteUse(change: Change, claims: string[], message: Turn, reply: Turn): void {
  const { graph } = change.state;
  for (const id of claims) {
    const memory = graph.memories.find(id);
    // A reply follows an answer style without quoting it, so word overlap cannot show whether it was used.
    if (!memory || reply.withheld || memory.topic === 'answer-style') continue;
    const wasUsed = replyUsesMemory(memory.text, message.text, reply.text);
    change.count(wasUsed ? 'used' : 'unused', memory.kind);
    if (wasUsed) graph.addAction(memory, { type: 'used', id: reply.id, at: change.now });
  }
}

/** Matches the blocks in a captured branch to their log entries, and records whether each reply used its block. */
export async function matchSentBlocks(change: Change, chat: Chat, turns: Turn[]): Promise<SentInChat[]> {
  const known = new Set(chat.sent.map(({ hash }) => hash));
  const unknown = turns.flatMap(({ block }) => (block && !known.has(block) ? block : []));
  return [...chat.sent, ...(await firstMessageEntries(change, chat, unknown))].map((sent) => {
    const index = sent.seen ? -1 : turns.findLastIndex(({ block }) => block === sent.hash);
    const reply = turns[index + 1];
    if (index < 0 || reply?.role !== 'assistant') return sent;
    noteUse(change, sent.claims, turns[index]!, reply);
    return { ...sent, seen: true };
  });
}
