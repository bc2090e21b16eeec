// Words of a past chat that go with a message, as an excerpt or a note.
import type { Chat } from '../../domain/chat';
import { withoutQuotedLines } from '../../text/block';
import { shortHash } from '../../text/hash';
import { reviseSentLog } from '../forgetting/sent-log';
import { arePooled } from '../scopes';
import type { Change } from '../state/change';
import type { State } from '../state/state';

const prefixOf = (chat: string): string => `quoted/${shortHash(chat)}/`;

export const isQuotedId = (id: string): boolean => id.startsWith('quoted/');

/** Stands in the sent log where a claim's id would. `mark` must change when the words do, and hold none of them. */
export const quotedId = (chat: string, mark: string): string => prefixOf(chat) + shortHash(mark);

/** Words may not go as a quotation when a memory that they taught was moved elsewhere or is never to be sent. */
export const mayBeQuoted = ({ ledger, profile }: State, chat: Chat, claims: string[]): boolean =>
  claims
    .flatMap((id) => ledger.memories.find(id) ?? [])
    .every((memory) => memory.sending !== 'never' && arePooled(profile, memory, chat));

/** Takes what was quoted from these chats out of the sent log. */
export function unquote(change: Change, chats: string[]): Promise<void> {
  const prefixes = new Set(chats.map(prefixOf));
  const isTheirs = (id: string): boolean => prefixes.has(id.slice(0, id.lastIndexOf('/') + 1));
  return reviseSentLog(change, (sent) => {
    if (!sent.claims.some(isTheirs)) return sent;
    const claims = sent.claims.filter((id) => !isQuotedId(id));
    return claims.length > 0 ? { ...sent, claims, block: withoutQuotedLines(sent.block) } : undefined;
  });
}
