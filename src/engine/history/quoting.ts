// Words of a past chat that go with a message, as an excerpt or a note.
import type { Chat } from '../../domain/chat';
import { arePooled } from '../state/scopes';
import type { State } from '../state/state';

/** Words may not go as a quotation when a memory that they taught was moved elsewhere or is never to be sent. */
export const mayBeQuoted = ({ ledger, profile }: State, chat: Chat, claims: string[]): boolean =>
  claims
    .flatMap((id) => ledger.memories.find(id) ?? [])
    .every((memory) => memory.sending !== 'never' && arePooled(profile, memory, chat));
