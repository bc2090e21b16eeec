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
  /** They are applied to every claim too, and forgotten words to the sent log. */
  isEverywhere: boolean;
  undo?: UndoRequest;
}

const pending = new WeakMap<Change, Pending>();

export function pendingOf(change: Change): Pending {
  if (!pending.has(change)) pending.set(change, { isSweepDue: false, chats: new Set(), isEverywhere: false });
  return pending.get(change)!;
}

export function sweepAtCommit(change: Change, chats: Iterable<string> = [], reach?: 'everywhere'): void {
  const due = pendingOf(change);
  for (const key of chats) due.chats.add(key);
  due.isSweepDue = true;
  due.isEverywhere ||= reach === 'everywhere';
}
