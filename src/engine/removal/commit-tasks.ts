// The work that a change has scheduled for its commit.
import type { Tombstone } from '../../domain/tombstone';
import type { Change } from '../state/change';

export interface UndoRequest {
  token: string;
  /** Undoes any effects that the snapshot does not cover. */
  alsoUndo?(change: Change): void | Promise<void>;
}

/** A passage, a whole message or, without `range`, a word that was forgotten in one turn. */
interface ForgottenInTurn {
  chat: string;
  turn: string;
  what: Pick<Tombstone, 'range' | 'phrase' | 'keepsWords' | 'isBulk'>;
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
  /** Those that turn out to be provisional get a row tombstone. */
  forgotten: ForgottenInTurn[];
  /** The change merges records from another store. */
  isMerge?: boolean;
  undo?: UndoRequest;
}

const tasks = new WeakMap<Change, CommitTasks>();

export function commitTasksOf(change: Change): CommitTasks {
  if (!tasks.has(change))
    tasks.set(change, { isSweepDue: false, chats: new Set(), hasWords: false, arrived: [], forgotten: [] });
  return tasks.get(change)!;
}

export function sweepChatsAtCommit(change: Change, chats: Iterable<string>): void {
  for (const key of chats) commitTasksOf(change).chats.add(key);
}

/** Sweeps the sent log as well as the chats. */
export function sweepAtCommit(change: Change, chats: Iterable<string> = []): void {
  sweepChatsAtCommit(change, chats);
  commitTasksOf(change).isSweepDue = true;
}

export function sweepWordsAtCommit(change: Change): void {
  Object.assign(commitTasksOf(change), { isSweepDue: true, hasWords: true });
}
