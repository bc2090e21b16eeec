// Words of a past chat that go with a message, as an excerpt or a note.
import type { Chat } from '../../domain/chat';
import { withoutQuotedLines } from '../../text/block';
import { shortHash } from '../../text/hash';
import { arePooled } from '../scopes';
import type { Change } from '../state/change';
import type { State } from '../state/state';

const prefixOf = (chat: string): string => `quoted/${shortHash(chat)}/`;

/** Stands in the sent log where a claim's id would. `mark` must change when the words do, and hold none of them. */
export const quotedId = (chat: string, mark: string): string => prefixOf(chat) + shortHash(mark);

/** Words may not go as a quotation when a memory that they taught was moved elsewhere or is never to be sent. */
export const mayBeQuoted = ({ ledger, profile }: State, chat: Chat, claims: string[]): boolean =>
  claims
    .flatMap((id) => ledger.memories.find(id) ?? [])
    .every((memory) => memory.sending !== 'never' && arePooled(profile, memory, chat));

/** Takes what was quoted from these chats out of the sent log. It must see the log as this change has left it. */
export async function unquote({ store, writes }: Change, chats: string[]): Promise<void> {
  const prefixes = new Set(chats.map(prefixOf));
  const isTheirs = (id: string): boolean => prefixes.has(id.slice(0, id.lastIndexOf('/') + 1));
  for (const [key, stored] of await store.list('sent')) {
    const sent = writes.rows.has(`sent/${key}`) ? (writes.rows.get(`sent/${key}`)!.value as typeof stored) : stored;
    if (!sent?.claims.some(isTheirs)) continue;
    const claims = sent.claims.filter((id) => !id.startsWith('quoted/'));
    if (claims.length > 0) writes.put('sent', key, { ...sent, claims, block: withoutQuotedLines(sent.block) });
    else writes.delete('sent', key);
  }
}
