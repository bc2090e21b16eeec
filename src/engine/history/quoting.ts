// Words of a past chat that go with a message, as an excerpt or a note.
import type { Chat, Turn } from '../../domain/chat';
import { arePooled } from '../state/scopes';
import type { State } from '../state/state';
import { tombstonesOn } from '../state/tombstones';

/** Words may not go as a quotation when a memory that they taught was moved elsewhere or is never to be sent. */
export const mayBeQuoted = ({ ledger, profile }: State, chat: Chat, claims: string[]): boolean =>
  claims
    .flatMap((id) => ledger.memories.find(id) ?? [])
    .every((memory) => memory.sending !== 'never' && arePooled(profile, memory, chat));

/** Some of it was forgotten or undone. It is then quoted nowhere, and nor is the reply, which repeats it. */
export const isTakenBack = (state: State, turn: Turn): boolean => tombstonesOn(state, turn).length > 0;
