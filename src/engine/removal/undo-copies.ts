// What a forgetting erased, held for Undo. It is in memory only, and goes when the store is locked.
import type { Sent } from '../../domain/chat';
import type { ClaimContext } from '../../domain/claim';
import type { Undoable } from '../../domain/protocol/library';
import { UNDO_MS } from '../../domain/time';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import type { Removed } from '../state/claim-graph';
import type { State } from '../state/state';
import type { KeyedTombstone } from '../state/tombstone-table';
import { pendingOf, type UndoRequest } from './pending';

/** Opens every token, so that one that has run out is told from that of an action. */
const PREFIX = 'removal/';

export interface Copy extends Removed, Pick<UndoRequest, 'alsoUndo'> {
  tombstones: KeyedTombstone[];
  chats: { before: Transcript; after: Transcript }[];
  contexts: Map<string, ClaimContext>;
  sent: Map<string, Sent>;
}

/** By token, oldest first. */
const held = new WeakMap<State, Map<string, { at: number; copies: Copy[] }>>();

export const isRemovalToken = (token: string): boolean => token.startsWith(PREFIX);

/** Whatever this change removes, before or after the call, can be put back with the token. */
export function allowUndo(change: Change, alsoUndo?: UndoRequest['alsoUndo']): Undoable {
  const { token } = (pendingOf(change).undo ??= { token: PREFIX + crypto.randomUUID(), alsoUndo });
  return { token };
}

export function holdCopy({ state, now }: Change, token: string, copy: Copy): void {
  if (!held.has(state)) held.set(state, new Map());
  held.get(state)!.set(token, { at: now, copies: [copy] });
  // The timer must not keep the state alive after a lock, and unlike `setTimeout` it lets a Node process end.
  const weak = new WeakRef(held.get(state)!);
  AbortSignal.timeout(UNDO_MS).addEventListener('abort', () => weak.deref()?.delete(token));
}

const timeLeft = (at: number, now: number): number => Math.max(0, UNDO_MS - Math.abs(now - at));

/** Nothing once the time is up. A later forgetting may still cover some of it, and so gets the copies for its own Undo. */
export function takeCopies({ state, now }: Change, token: string): Copy[] | undefined {
  const all = [...(held.get(state) ?? [])];
  const index = all.findIndex(([other]) => other === token);
  if (index < 0 || timeLeft(all[index]![1].at, now) === 0) return undefined;
  const { copies } = all[index]![1];
  held.get(state)!.delete(token);
  for (const [, later] of all.slice(index + 1))
    later.copies.push(...copies.map((copy) => ({ ...copy, alsoUndo: undefined })));
  return copies;
}

/** Until the last forgetting can no longer be undone. */
export function undoTimeLeft(state: State, now: number): number {
  const forgettings = [...(held.get(state)?.values() ?? [])].filter(
    ({ copies: [copy] }) => copy!.tombstones.length + copy!.chats.length > 0,
  );
  return Math.max(0, ...forgettings.map(({ at }) => timeLeft(at, now)));
}

export function endUndo(state: State): void {
  held.get(state)?.clear();
}
