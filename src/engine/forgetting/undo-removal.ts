// Undo for a forgetting: restores what it erased, except what has been forgotten or edited away since.
import { isEqual } from 'es-toolkit';
import type { Turn } from '../../domain/chat';
import type { StoredClaim, Link } from '../../domain/claim';
import { Refusal } from '../../domain/refusal';
import { isShared } from '../../domain/scope';
import { saveBranch } from '../capture/branch';
import { sweepChatsAtCommit, sweepWordsAtCommit } from '../removal/commit-tasks';
import { applyTombstones, tombstonesAgainst } from '../removal/sweep';
import { takeSnapshots, type UndoSnapshot } from '../removal/undo-snapshots';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { mayMergeScopes } from '../state/scopes';
import type { State } from '../state/state';

/** Restores the erased turns. The chat may have changed since the forgetting left it as `after`. */
function withErasedRestored(current: Transcript, { before, after }: UndoSnapshot['chats'][number]): Transcript {
  const chat = { ...current.chat };
  // The forgetting has not synced to any other store, so `lives` can be reset too.
  for (const field of ['title', 'retitledAt', 'url', 'pauses', 'sent', 'updatedAt', 'lives'] as const)
    if (isEqual(chat[field], after.chat[field])) Object.assign(chat, { [field]: before.chat[field] });
  if (current.turns.length === 0) return after.turns.length === 0 ? { chat, turns: before.turns } : current;
  const left = new Map(after.turns.map(({ id, text }) => [id, text]));
  const erased = new Map(before.turns.filter(({ id, text }) => left.get(id) !== text).map((turn) => [turn.id, turn]));
  const turns = current.turns.map((turn): Turn => {
    const old = erased.get(turn.id);
    const isSame = old && (turn.withheld || turn.fingerprint === old.fingerprint);
    return isSame ? { ...old, readBy: turn.readBy ?? old.readBy } : turn;
  });
  return { chat, turns };
}

function validLinks({ graph, profile }: State, { claim }: StoredClaim, links: Link[]): Link[] {
  return links.filter(({ earlier }) => {
    const other = graph.claimIndex.get(earlier);
    return other && mayMergeScopes(profile, claim, other.claim);
  });
}

function restoreClaims(state: State, snapshot: UndoSnapshot): void {
  const { graph, profile } = state;
  const links = new Map(snapshot.links);
  for (const { stored, vector } of snapshot.claims) {
    const { claim } = stored;
    const isLeft = isShared(claim.space) && !profile.spaces.some(({ id }) => id === claim.space);
    if (graph.claimIndex.get(claim.id) || isLeft || tombstonesAgainst(state, claim).length > 0) continue;
    graph.add({ ...stored }, vector);
    if (stored.links && !links.has(claim.id)) links.set(claim.id, stored.links);
  }
  for (const [id, context] of snapshot.contexts)
    if (graph.claimIndex.get(id)) graph.setContext(graph.claimIndex.get(id)!, context);
  for (const [id, old] of links) {
    const stored = graph.claimIndex.get(id);
    if (stored) graph.update(stored, { links: validLinks(state, stored, old), stale: true });
  }
}

async function restoreSnapshot(change: Change, snapshot: UndoSnapshot): Promise<void> {
  const { state } = change;
  await snapshot.alsoUndo?.(change);
  restoreClaims(state, snapshot);
  for (const saved of snapshot.chats) {
    const current = await state.chats.get(saved.before.chat.key);
    const transcript = current && applyTombstones(state, withErasedRestored(current, saved));
    if (transcript?.turns.length) await saveBranch(change, transcript, state.jobs.get(transcript.chat.key)?.queuedAt);
  }
  for (const [key, sent] of snapshot.sent) change.writes.put('sent', key, sent);
  const claims = [...snapshot.claims.map(({ stored }) => stored.claim.id), ...snapshot.contexts.keys()];
  const chats = claims.flatMap((id) => state.graph.claimIndex.get(id)?.claim.source?.chat ?? []);
  if (snapshot.tombstones.length === 0) return;
  sweepChatsAtCommit(change, chats);
  sweepWordsAtCommit(change);
}

export async function undoRemoval(change: Change, token: string): Promise<void> {
  const snapshots = takeSnapshots(change, token);
  if (!snapshots) throw new Refusal('too-late-to-undo', 'That can no longer be undone.');
  for (const [key, tombstone] of snapshots[0]!.tombstones) change.state.tombstones.delete(key, tombstone);
  for (const snapshot of snapshots) await restoreSnapshot(change, snapshot);
  change.notifyPages();
}
