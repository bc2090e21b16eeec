import type { Source } from './claim';

/** A salted hash of a phrase. It can find the phrase in a text, but does not reveal it. */
export interface HashedPhrase {
  salt: string;
  hash: string;
  /** `length` and `checksum` rule out almost all other phrases without hashing them. */
  length: number;
  checksum: number;
  /** Made by format 1, which hashed the stem of one word. */
  isStem?: boolean;
}

/**
 * The record of something that was forgotten or undone. It contains none of the words. Its key identifies its subject:
 * a message, a claim, a chat and so on. Tombstones never change, so two stores merge them by union.
 */
export interface Tombstone {
  /** It covers what was said up to this time. The same thing said later is stored again. */
  at: number;
  /** It covers nothing said before this time. */
  from?: number;
  /** The times of other messages with the same words, whose memories are kept. */
  exceptAt?: number[];
  /** The covered part of a message, counted in letters. */
  range?: { start: number; end: number };
  /** A word that was forgotten everywhere, or the words in `range`. */
  phrase?: HashedPhrase;
  /**
   * Exceptions. For a word: chats and claims where it is kept. For a claim: edits that are kept. For a chat: claims
   * that are kept.
   */
  spared?: string[];
  /**
   * For a word: the only places to erase it from. For a message erased in bulk: its chat, so that already stored copies
   * are kept.
   */
  only?: string[];
  /** The words stay in the stored chat, as after Undo on a "Remembered" notice. They are never learned from or sent. */
  keepsWords?: boolean;
  /** The subject was erased as part of a chat, an hour or a space, not individually. */
  isBulk?: boolean;
  /** Made by this browser's retention settings. It does not apply in other browsers. */
  isLocal?: boolean;
  /**
   * The last characters of the subject's id, or of a message's chat key. Another store uses it to check only likely
   * matches.
   */
  hint?: string;
  /** Only for a row that was read from the page: the fingerprint of its message, whose real time was not known. */
  fingerprint?: string;
}

export const hintOf = (id: string): string => id.slice(-4);

/** The user asked an import to bring back an erased message. Tombstones made before `at` no longer apply to it. */
export interface Restoration {
  at: number;
  /** The user selected this exact line. Otherwise only bulk tombstones are lifted. */
  isPicked?: boolean;
}

export const stillApplies =
  (restored?: Restoration) =>
  ({ at, isBulk }: Tombstone): boolean =>
    !restored || at > restored.at || !(isBulk || restored.isPicked);

/** The range of a tombstone that removes a whole message and its reply. */
export const WHOLE_MESSAGE = { start: 0, end: Number.MAX_SAFE_INTEGER };

/** How format 1 stored a forgotten word, in the profile and in the head of a backup. */
export type OldForgottenWord = HashedPhrase & { at: number; spared: string[] };

/**
 * Upgrades a format 1 tombstone, which had no `exceptAt`. Claims that it covers, but that were kept, become its
 * exceptions.
 */
export function withKeptClaimsExcepted(tombstone: Tombstone, kept: Source['mark'][] = []): Tombstone {
  const { at, range, phrase, only, exceptAt, hint } = tombstone;
  if (!range || phrase || only || exceptAt || hint) return tombstone;
  const covered = kept.filter(
    (mark) => mark.at <= at && mark.letters.start < range.end && range.start < mark.letters.end,
  );
  return covered.length > 0
    ? { ...tombstone, exceptAt: [...new Set(covered.map((mark) => mark.at))].toSorted() }
    : tombstone;
}
