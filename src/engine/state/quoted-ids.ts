// How the sent log names words of a past chat that went with a message, as an excerpt or a note.
import { shortHash } from '../../text/hash';

export const quotedPrefixOf = (chat: string): string => `quoted/${shortHash(chat)}/`;

export const isQuotedId = (id: string): boolean => id.startsWith('quoted/');

/** Stands in the sent log where a claim's id would. `mark` must change when the words do, and hold none of them. */
export const quotedId = (chat: string, mark: string): string => quotedPrefixOf(chat) + shortHash(mark);

export const prefixIn = (id: string): string => id.slice(0, id.lastIndexOf('/') + 1);
