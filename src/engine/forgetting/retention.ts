import { isConversation, type Chat } from '../../domain/chat';
import type { StoredClaim } from '../../domain/claim';
import { ARCHIVE_AFTER, type Memory } from '../../domain/memory';
import type { Replies, RequestOf } from '../../domain/protocol';
import { DAY } from '../../domain/time';
import { archivedAt, lastActiveAt } from '../../reconcile/ageing';
import type { Context } from '../context';
import { forgetClaims, lineagesOf } from '../removal/remove';
import { statusOf, type State } from '../state/state';

type Retention = RequestOf<'previewRetention'>;

const MAX_MENTIONS = 50_000;
const MAX_DISTANCE_FROM_MEDIAN = 5 * 365 * DAY;

/**
 * An upper bound for the clock, so that a clock set years ahead deletes nothing. Outliers are ignored, because rows
 * read from the screen were dated by that same clock.
 */
function latestCredibleTime(chats: Chat[]): number {
  const times = chats.flatMap(({ updatedAt }) => updatedAt || []).toSorted((a, b) => a - b);
  const median = times[(times.length - 1) >> 1] ?? 0;
  return times.findLast((time) => time <= median + MAX_DISTANCE_FROM_MEDIAN) ?? 0;
}

/** The chats and archived memories that have expired under these settings. */
async function expiredUnder(
  state: State,
  { keepTurnsDays, keepArchiveDays }: Retention,
  clock: number,
): Promise<{ chats: Chat[]; memories: Memory[] }> {
  if (keepTurnsDays === null && keepArchiveDays === null) return { chats: [], memories: [] };
  const chats = [...(await state.chats.all()).values()];
  const now = Math.min(clock, latestCredibleTime(chats));
  const isOlder = (time: number, days: number | null): boolean => days !== null && now - time > days * DAY;
  return {
    chats: chats.filter(
      (chat) => chat.turnCount > 0 && isOlder(chat.updatedAt, keepTurnsDays) && !state.jobs.has(chat.key),
    ),
    memories: [...state.graph.memories.all].filter(
      (memory) => statusOf(state, memory, now) === 'archived' && isOlder(archivedAt(memory), keepArchiveDays),
    ),
  };
}

export async function previewRetention(context: Context, retention: Retention): Promise<Replies['previewRetention']> {
  const { chats, memories } = await expiredUnder(await context.state(), retention, context.clock());
  return { chats: chats.filter(isConversation).length, memories: memories.length };
}

/**
 * Mentions to remove. They count towards no user limit, so they have their own. A mention is kept if it is a safety
 * fact, if the user made a choice about it, or if it corrects an earlier claim.
 */
async function surplusMentions(state: State, clock: number): Promise<StoredClaim[]> {
  const { memories, claimIndex } = state.graph;
  if (memories.mentionCount === 0) return [];
  const now = Math.min(clock, latestCredibleTime([...(await state.chats.all()).values()]));
  const corrections = new Set([...memories.all].flatMap(({ amendedBy }) => amendedBy));
  const storedClaimsOf = ({ claims }: Memory): StoredClaim[] => claims.map(({ id }) => claimIndex.get(id)!);
  const removable = [...memories.all]
    .filter(
      ({ mention, safety, id, replaced, corrected }) =>
        mention && !safety && !corrections.has(id) && replaced.length + corrected.length === 0,
    )
    .filter((memory) => !storedClaimsOf(memory).some((stored) => state.graph.isUserOwned(stored)))
    .toSorted((a, b) => lastActiveAt(a) - lastActiveAt(b));
  const isTooOld = (memory: Memory): boolean =>
    statusOf(state, memory, now) !== 'mention' && now - lastActiveAt(memory) > ARCHIVE_AFTER;
  return removable
    .filter((memory, i) => i < memories.mentionCount - MAX_MENTIONS || isTooOld(memory))
    .flatMap(storedClaimsOf);
}

/**
 * Removes the turns and archived memories that have expired under the retention settings. Removing turns keeps their
 * memories.
 */
export function applyRetention(context: Context): Promise<void> {
  return context.change(async (change) => {
    const { state } = change;
    change.isLocal = true;
    const { chats, memories } = await expiredUnder(state, state.profile.settings, change.now);
    for (const chat of chats) await change.saveChat({ chat: { ...chat, title: '' }, turns: [] });
    if (chats.length > 0) change.notifyPages();
    if (memories.length > 0) forgetClaims(change, lineagesOf(state, memories), { keepsWords: true, isLocal: true });
    // The user did not ask to forget these, so they get no tombstone and their messages can still be quoted.
    state.graph.remove(await surplusMentions(state, change.now));
  });
}
