// Snapshots of what a forgetting erased, kept for Undo. They are in memory only, and are dropped when the store is
// locked.
import type { SentEntry } from '../../domain/chat';
import type { ClaimContext } from '../../domain/claim';
import type { Undoable } from '../../domain/protocol/library';
import { UNDO_MS } from '../../domain/time';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import type { Removed } from '../state/claim-graph';
import type { State } from '../state/state';
import type { KeyedTombstone } from '../state/tombstone-table';
import { commitTasksOf, type UndoRequest } from './commit-tasks';

/** The prefix of every token, so that an expired token is not mistaken for an action id. */
const PREFIX = 'removal/';

export interface UndoSnapshot extends Removed, Pick<UndoRequest, 'alsoUndo'> {
  tombstones: KeyedTombstone[];
  chats: { before: Transcript; after: Transcript }[];
  contexts: Map<string, ClaimContext>;
  sent: Map<string, SentEntry>;
}

/** By token, oldest first. */
const snapshotsByState = new WeakMap<State, Map<string, { at: number; snapshots: UndoSnapshot[] }>>();

export const isRemovalToken = (token: string): boolean => token.startsWith(PREFIX);

/** Returns a token that can restore everything that this change removes, before or after this call. */
export function allowUndo(change: Change, alsoUndo?: UndoRequest['alsoUndo']): Undoable {
  const { token } = (commitTasksOf(change).undo ??= { token: PREFIX + crypto.randomUUID(), alsoUndo });
  return { token };
}

export function keepSnapshot({ state, now }: Change, token: string, snapshot: UndoSnapshot): void {
  if (!snapshotsByState.has(state)) snapshotsByState.set(state, new Map());
  snapshotsByState.get(state)!.set(token, { at: now, snapshots: [snapshot] });
  // The timer must not keep the data alive after a lock. Unlike `setTimeout`, it does not keep a Node process running.
  const weak = new WeakRef(snapshotsByState.get(state)!);
  AbortSignal.timeout(UNDO_MS).addEventListener('abort', () => weak.deref()?.delete(token));
}

const timeLeft = (at: number, now: number): number => Math.max(0, UNDO_MS - Math.abs(now - at));

/**
 * Returns undefined once the time is up. A later forgetting may cover some of the same data, so its Undo gets these
 * snapshots too.
 */
export function takeSnapshots({ state, now }: Change, token: string): UndoSnapshot[] | undefined {
  const all = [...(snapshotsByState.get(state) ?? [])];
  const index = all.findIndex(([other]) => other === token);
  if (index < 0 || timeLeft(all[index]![1].at, now) === 0) return undefined;
  const { snapshots } = all[index]![1];
  snapshotsByState.get(state)!.delete(token);
  for (const [, later] of all.slice(index + 1))
    later.snapshots.push(...snapshots.map((snapshot) => ({ ...snapshot, alsoUndo: undefined })));
  return snapshots;
}

/** The time until the last forgetting can no longer be undone. */
export function undoTimeLeft(state: State, now: number): number {
  const forgettings = [...(snapshotsByState.get(state)?.values() ?? [])].filter(
    ({ snapshots: [snapshot] }) => snapshot!.tombstones.length + snapshot!.chats.length > 0,
  );
  return Math.max(0, ...forgettings.map(({ at }) => timeLeft(at, now)));
}

export function endUndo(state: State): void {
  snapshotsByState.get(state)?.clear();
}
