import type { Chat, Turn } from '../../domain/chat';
import type { StoredClaim } from '../../domain/claim';
import { sameScope, siteKey } from '../../domain/scope';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import type { ClaimGraph } from '../state/claim-graph';

export const isUnread = (turn: Turn, reader: string): boolean =>
  turn.role === 'user' && !turn.withheld && turn.readBy !== reader;

/** Claims that the user has not filed herself go where their chat goes. */
export function followChat(graph: ClaimGraph, storedClaims: StoredClaim[], from: Chat, to: Chat): void {
  if (sameScope(from, to)) return;
  const unfiled = storedClaims.filter(({ actions }) => !actions.some(({ type }) => type === 'move'));
  // What an import gave to an account on another site was meant for that one.
  if (from.owner.startsWith(siteKey(to.site, '')) || from.owner === to.owner)
    graph.move(unfiled, { owner: to.owner, space: to.space });
}

export function queueUnread(change: Change, { chat, turns }: Transcript, queuedAt: number): void {
  const { profile, jobs } = change.state;
  if (turns.some((turn) => isUnread(turn, profile.reader))) change.setJob({ chat: chat.key, queuedAt, failures: 0 });
  else if (jobs.has(chat.key)) change.endJob(chat.key);
}

/** A claim may be here without its message: it has outlived it, or came from another browser. Only the site can deny it. */
function withdrawnBy(graph: ClaimGraph, { chat, turns }: Transcript, before?: Transcript): StoredClaim[] {
  const now = new Map(turns.map((turn) => [turn.id, turn]));
  const known = new Set(before?.turns.map(({ id }) => id));
  const isFromSite = chat.capturedAt !== before?.chat.capturedAt;
  const deniedUpTo = isFromSite ? Math.max(chat.capturedAt, chat.updatedAt) : 0;
  return graph.fromChat(chat.key).filter((stored) => {
    const { turn: id, mark } = stored.claim.source!;
    const turn = now.get(id);
    const isGone = turn ? turn.withheld && !turn.wasPaused : known.has(id) || mark.at <= deniedUpTo;
    return isGone && !graph.isUserOwned(stored);
  });
}

/** Stores a chat's active branch, and brings its claims and its job into line with it. */
export async function saveBranch(change: Change, transcript: Transcript, queuedAt = change.now): Promise<void> {
  const { graph, chats } = change.state;
  const { chat } = transcript;
  const before = await chats.get(chat.key);
  graph.remove(withdrawnBy(graph, transcript, before));
  if (before) followChat(graph, graph.fromChat(chat.key), before.chat, chat);
  await change.saveChat(transcript);
  queueUnread(change, transcript, queuedAt);
}
