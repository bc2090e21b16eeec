import type { Turn } from '../../domain/chat';
import { hintOf } from '../../domain/tombstone';
import { finderOfHashed } from '../../text/hashed-phrases';
import { inLetters } from '../../text/letters';
import type { Change } from '../state/change';
import { tombstonesOn } from '../state/tombstones';
import { sweepAtCommit } from './commit-tasks';

/** Copies tombstones to the edited version of a message, so that a forgotten or undone sentence does not come back. */
export function copyTombstonesToEdit(change: Change, chat: string, old: Turn, turn: Turn): void {
  const { state, now } = change;
  for (const { phrase, keepsWords, isLocal } of tombstonesOn(state, old)) {
    for (const found of phrase ? finderOfHashed([phrase])(turn.text) : []) {
      const range = inLetters(turn.text, found);
      state.tombstones.add(turn.fingerprint, {
        at: Math.max(now, turn.at),
        range,
        phrase,
        keepsWords,
        isLocal,
        hint: hintOf(chat),
      });
      sweepAtCommit(change, [chat]);
    }
  }
}
