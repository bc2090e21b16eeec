import type { Turn } from '../../domain/chat';
import { hintOf } from '../../domain/tombstone';
import { finderOfHashed } from '../../text/hashed-phrases';
import { inLetters } from '../../text/letters';
import type { Change } from '../state/change';
import { tombstonesOn } from '../state/tombstones';
import { sweepAtCommit } from './pending';

/** Editing a message is not saying it afresh: a sentence that was forgotten or undone stays so in the new version. */
export function carryTombstones(change: Change, chat: string, old: Turn, turn: Turn): void {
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
