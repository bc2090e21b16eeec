import type { Chat, Turn } from '../../domain/chat';
import type { StoredClaim } from '../../domain/claim';
import { sameScope, siteKey } from '../../domain/scope';
import { applyRowTombstones } from '../removal/provisional-rows';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import type { ClaimGraph } from '../state/claim-graph';

export const isUnread = (turn: Turn, reader: string): boolean =>
  turn.role === 'user' && !turn.withheld && turn.readBy !== reader;

/** Claims move with their chat, unless the user has moved them. */
export function moveClaimsWithChat(graph: ClaimGraph, storedClaims: StoredClaim[], from: Chat, to: Chat): void {
  if (sameScope(from, to)) return;
  const unmoved = storedClaims.filter(({ actions }) => !actions.some(({ type }) => type === 'move'));
  // Leave claims that an import assigned to an account on another site: the user chose that account.
  if (from.owner.startsWith(siteKey(to.site, '')) || from.owner === to.owner)
    graph.move(unmoved, { owner: to.owner, space: to.space });
}

export function queueUnread(change: Change, { chat, turns }: Transcript, queuedAt: number): void {
  const { profile, jobs } = change.state;
  if (turns.some((turn) => isUnread(turn, profile.reader))) change.setJob({ chat: chat.key, queuedAt, failures: 0 });
  else if (jobs.has(chat.key)) change.endJob(chat.key);
}

/**
 * Claims whose message is gone. A claim can exist without its message (after retention or sync), so a message that was
 * never stored here counts as gone only if the site's JSON lacks it.
 */
function withdrawnClaims(graph: ClaimGraph, { chat, turns }: Transcript, before?: Transcript): StoredClaim[] {
  const now = new Map(turns.map((turn) => [turn.id, turn]));
  const known = new Set(before?.turns.map(({ id }) => id));
  const isFromSite = chat.capturedAt !== before?.chat.capturedAt;
  const completeUpTo = isFromSite ? Math.max(chat.capturedAt, chat.updatedAt) : 0;
  return graph.fromChat(chat.key).filter((stored) => {
    const { turn: id, mark } = stored.claim.source!;
    const turn = now.get(id);
    const isGone = turn ? turn.withheld && !turn.wasPaused : known.has(id) || mark.at <= completeUpTo;
    return isGone && !graph.isUserOwned(stored);
  });
}

/** Stores a chat's active branch, and updates its claims and its reading job to match. */
export async function saveBranch(change: Change, transcript: Transcript, queuedAt = change.now): Promise<void> {
  const { graph, chats } = change.state;
  const { chat } = transcript;
  const before = await chats.get(chat.key);
  graph.remove(withdrawnClaims(graph, transcript, before));
  if (before) moveClaimsWithChat(graph, graph.fromChat(chat.key), before.chat, chat);
  await change.saveChat(transcript);
  applyRowTombstones(change, transcript);
  queueUnread(change, transcript, queuedAt);
}
