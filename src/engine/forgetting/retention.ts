import type { Chat } from '../../domain/chat';
import { DAY } from '../../domain/time';
import { archivedAt } from '../../reconcile/ageing';
import type { Context } from '../context';
import { discard, lineagesOf } from '../removal/remove';
import { unquote } from '../removal/sent-log';
import { statusOf } from '../state/state';

const FARTHEST_FROM_MEDIAN = 5 * 365 * DAY;

/** Bounds the clock, so that one set years ahead deletes nothing. Rows read from the screen were dated by that clock. */
function latestCredibleTime(chats: Chat[]): number {
  const times = chats.flatMap(({ updatedAt }) => updatedAt || []).toSorted((a, b) => a - b);
  const median = times[(times.length - 1) >> 1] ?? 0;
  return times.findLast((time) => time <= median + FARTHEST_FROM_MEDIAN) ?? 0;
}

/** Removes the turns and archived memories that the user's retention settings no longer keep. Memories outlive their turns. */
export function applyRetention(context: Context): Promise<void> {
  return context.change(async (change) => {
    const { state } = change;
    const { keepTurnsDays, keepArchiveDays } = state.profile.settings;
    if (keepTurnsDays === null && keepArchiveDays === null) return;
    const chats = (await change.store.list('chats')).map(([, chat]) => chat);
    const now = Math.min(change.now, latestCredibleTime(chats));
    const isOlder = (time: number, days: number | null): boolean => days !== null && now - time > days * DAY;

    const emptied: string[] = [];
    for (const chat of chats) {
      if (chat.turnCount === 0 || !isOlder(chat.updatedAt, keepTurnsDays) || state.jobs.has(chat.key)) continue;
      await change.saveChat({ chat: { ...chat, title: '' }, turns: [] });
      emptied.push(chat.key);
    }
    if (emptied.length > 0) await unquote(change, emptied);
    const expired = [...state.ledger.memories.all].filter(
      (memory) => statusOf(state, memory, now) === 'archived' && isOlder(archivedAt(memory), keepArchiveDays),
    );
    await discard(change, lineagesOf(state, expired), true);
  });
}
