// The work that a change has scheduled for its commit.
import type { Change } from '../state/change';

export interface UndoRequest {
  token: string;
  /** Undoes any effects that the snapshot does not cover. */
  alsoUndo?(change: Change): void | Promise<void>;
}

interface CommitTasks {
  /** Something was forgotten, so the sent log must be swept. */
  isSweepDue: boolean;
  /** The chats to apply tombstones to. */
  chats: Set<string>;
  /** Search the sent log and every claim's context for forgotten words. */
  hasWords: boolean;
  /** Ids of claims that arrived from another store. Their context is searched for forgotten words. */
  arrived: string[];
  undo?: UndoRequest;
}

const tasks = new WeakMap<Change, CommitTasks>();

export function pendingOf(change: Change): CommitTasks {
  if (!tasks.has(change)) tasks.set(change, { isSweepDue: false, chats: new Set(), hasWords: false, arrived: [] });
  return tasks.get(change)!;
}

export function sweepChatsAtCommit(change: Change, chats: Iterable<string>): void {
  for (const key of chats) pendingOf(change).chats.add(key);
}

/** Sweeps the sent log as well as the chats. */
export function sweepAtCommit(change: Change, chats: Iterable<string> = []): void {
  sweepChatsAtCommit(change, chats);
  pendingOf(change).isSweepDue = true;
}

export function sweepWordsAtCommit(change: Change): void {
  Object.assign(pendingOf(change), { isSweepDue: true, hasWords: true });
}
