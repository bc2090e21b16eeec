// The ids that the sent log uses for excerpts and chat notes.
import { shortHash } from '../../text/hash';

export const quotedPrefixOf = (chat: string): string => `quoted/${shortHash(chat)}/`;

export const isQuotedId = (id: string): boolean => id.startsWith('quoted/');

/** Used in place of a claim's id. `mark` must change when the text changes. */
export const quotedId = (chat: string, mark: string): string => quotedPrefixOf(chat) + shortHash(mark);

export const prefixIn = (id: string): string => id.slice(0, id.lastIndexOf('/') + 1);
