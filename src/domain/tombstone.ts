import type { Source } from './claim';

/** A phrase that can be recognised in a text, and cannot be read. */
export interface HashedPhrase {
  salt: string;
  hash: string;
  /** These two rule out nearly every other phrase without hashing it. */
  length: number;
  checksum: number;
  /** Made by format 1, which hashed the stem of one word. */
  isStem?: boolean;
}

/**
 * The one record of anything that was forgotten or undone. It holds none of the words. Its key names its subject: a
 * message, a claim, a chat, and so on. Tombstones never change, so those of two stores merge by union.
 */
export interface Tombstone {
  /** It covers what was said up to this time, so that saying a thing afresh works. */
  at: number;
  /** And nothing that was said before this time. */
  from?: number;
  /** The times of other messages with the same words, whose memories stay. */
  exceptAt?: number[];
  /** The part of a message, counted in letters. */
  range?: { start: number; end: number };
  /** A word that was forgotten everywhere, or the words in `range`. */
  phrase?: HashedPhrase;
  /** For a word, the chats and claims where the user kept it. For a claim, its edits that stay, and for a chat, its claims. */
  spared?: string[];
  /** For a word, the only places that it was erased from. For a message erased in bulk, its chat: a stored copy stays. */
  only?: string[];
  /** After Undo on a note the words stay in the chat. They only teach nothing and go nowhere. */
  keepsWords?: boolean;
  /** It went with a chat, an hour or a space, and was not picked out. */
  isBulk?: boolean;
  /** This browser's retention made it, so it holds in no other. */
  isLocal?: boolean;
  /** The end of the id of its subject or of its message's chat, so that another store need not look at all that it has. */
  hint?: string;
}

export const hintOf = (id: string): string => id.slice(-4);

/** The user asked an import to bring a message back. What was forgotten up to then no longer counts against it. */
export interface Restoration {
  at: number;
  /** She picked this very line. Otherwise only what went in bulk comes back. */
  isPicked?: boolean;
}

export const holdsAfter =
  (restored?: Restoration) =>
  ({ at, isBulk }: Tombstone): boolean =>
    !restored || at > restored.at || !(isBulk || restored.isPicked);

/** The range of a tombstone that takes a message and its reply away altogether. */
export const WHOLE_MESSAGE = { start: 0, end: Number.MAX_SAFE_INTEGER };

/** How format 1 kept a forgotten word, in the profile and in the head of a backup. */
export type OldForgottenWord = HashedPhrase & { at: number; spared: string[] };

/** Format 1 did not record which other messages with the same words stay. The claims that it kept beside the tombstone tell. */
export function sparingKeptClaims(tombstone: Tombstone, kept: Source['mark'][] = []): Tombstone {
  const { at, range, phrase, only, exceptAt, hint } = tombstone;
  if (!range || phrase || only || exceptAt || hint) return tombstone;
  const covered = kept.filter(
    (mark) => mark.at <= at && mark.letters.start < range.end && range.start < mark.letters.end,
  );
  return covered.length > 0
    ? { ...tombstone, exceptAt: [...new Set(covered.map((mark) => mark.at))].toSorted() }
    : tombstone;
}
