// What a change has asked of its commit.
import type { Change } from '../state/change';

export interface UndoRequest {
  token: string;
  /** Takes back what the copy does not cover. */
  alsoUndo?(change: Change): void | Promise<void>;
}

interface Pending {
  /** Something was forgotten, so the sent log is looked through. */
  isSweepDue: boolean;
  /** The chats to which tombstones are applied. */
  chats: Set<string>;
  /** Forgotten words are looked for in the sent log and in every claim's context. */
  hasWords: boolean;
  /** Claims that have come from another store. Forgotten words are looked for in their context. */
  arrived: string[];
  undo?: UndoRequest;
}

const pending = new WeakMap<Change, Pending>();

export function pendingOf(change: Change): Pending {
  if (!pending.has(change)) pending.set(change, { isSweepDue: false, chats: new Set(), hasWords: false, arrived: [] });
  return pending.get(change)!;
}

export function sweepChatsAtCommit(change: Change, chats: Iterable<string>): void {
  for (const key of chats) pendingOf(change).chats.add(key);
}

/** The sent log too. */
export function sweepAtCommit(change: Change, chats: Iterable<string> = []): void {
  sweepChatsAtCommit(change, chats);
  pendingOf(change).isSweepDue = true;
}

export function sweepWordsAtCommit(change: Change): void {
  Object.assign(pendingOf(change), { isSweepDue: true, hasWords: true });
}
