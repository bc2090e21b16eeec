import type { Action, Claim, Source } from './claim';
import type { Scope } from './scope';
import type { Restoration } from './tombstone';
import type { Version } from './version';

export interface Turn {
  id: string;
  role: 'user' | 'assistant';
  /** Secrets, forgotten words and our memory block have been removed. */
  text: string;
  at: number;
  /** Read from the rendered page. Its id and time are guesses until the site's JSON replaces it. */
  provisional?: boolean;
  /** A provisional turn whose time is known: the page saw the message being sent, or this is the reply to one. */
  isTimed?: boolean;
  /** A provisional turn that was already on the page, which shows no time. `at` is when it was first seen. */
  undated?: true;
  /** A keyed hash of the text before any blanking. Tombstones use it to find the message. */
  fingerprint: string;
  /**
   * Its fingerprints under other stores' keys. Stored once words are blanked, as they can then no longer be computed.
   */
  aliases?: string[];
  /** The length of the text as it arrived: a cheap check that a turn has not grown since it was stored. */
  size: number;
  /** The hash of the memory block that was sent with this message. */
  block?: string;
  /**
   * The text is empty: the message is off the record, was forgotten or was sent during a pause, or this is its reply.
   */
  withheld?: boolean;
  /** Withheld only because a browser was paused. If another browser stored the text, a merge keeps that text. */
  wasPaused?: boolean;
  /**
   * It contains something that the user does not want remembered. Neither it nor its reply may be quoted as context.
   */
  unquotable?: boolean;
  /** The version of the reader model that distilled this turn. */
  readBy?: string;
  /** The id of the import that added it. */
  importedBy?: string;
  restored?: Restoration;
  /** Set for a line of an imported list. Each line is stored as a chat with one turn. */
  listed?: 'memory' | 'instructions';
  /** Details that the imported list gave for this line. */
  line?: LineDetails;
}

export interface LineDetails extends Partial<Pick<Claim, 'kind' | 'undated' | 'neverCore'>> {
  /**
   * Which context lines the turn's text starts with. Being in the text, they are redacted and forgotten like the rest.
   */
  quotes: ('about' | 'assistant')[];
  isMention?: boolean;
  /** For a line of a Keepsake export: the memory's exported state, which the new claim copies. */
  exported?: Pick<Claim, 'held' | 'validUntil' | 'standing'> & { actions: Action[] };
}

/** Queues a turn for another reading. `readBy` stays set, so that requests in the turn are not carried out twice. */
export const markForRereading = (turn: Turn): Turn => ({ ...turn, readBy: turn.readBy && 'earlier' });

export interface Chat extends Scope {
  /** `site:chat`. */
  key: string;
  site: string;
  url: string;
  title: string;
  turnCount: number;
  /** No turn has any text: all were withheld or forgotten. */
  isBlank?: boolean;
  /** The time of the last message. */
  updatedAt: number;
  capturedAt: number;
  /** When the site last failed to return this chat's JSON. Keepsake retries until it succeeds. */
  unreadAt?: number;
  /** The periods in which remembering was switched off for this chat. */
  pauses: Pause[];
  recalling: boolean;
  recallingVersion?: Version;
  /** When the title and the scope last changed. These times only increase, even if the clock is set back. */
  retitledAt?: number;
  refiledAt?: number;
  /**
   * For each turn, claim and sent block: how often it was withdrawn plus how often it came back. Odd means withdrawn.
   */
  lives?: Record<string, number>;
  sent: SentInChat[];
  /** Known only from an export. Its account and space are guesses until the user opens it on the site. */
  unseen?: boolean;
  /** The imports that added turns since the chat was last opened. Undoing one removes its turns. */
  imports?: string[];
  /** By import id: the last turn that this import also contained, although an earlier import added it. */
  heldBy?: Record<string, string>;
  /** No turn has an accented Latin letter, so the keyword index finds every spelling of a word in it. */
  isUnaccented?: boolean;
  /** Not a conversation: its only turn is a line of an imported list. */
  listed?: boolean;
  /** For a line of an assistant's own memory: the key of the chat in which the assistant wrote it. */
  writtenIn?: string;
}

/** Format 1 stored no version, so "recall off" gets the oldest possible one. */
export const recallingVersionOf = ({ recalling, recallingVersion }: Chat): Version | undefined =>
  recallingVersion ?? (recalling ? undefined : { seen: { '': 0 } });

/** Whether the chat has messages to read: it was not removed, and it is not a line of an imported list. */
export const isConversation = ({ turnCount, isBlank, listed }: Chat): boolean => turnCount > 0 && !isBlank && !listed;

/** What recall needs to know about a block that was sent to this chat. */
export interface SentInChat {
  /** Its key in the sent log. */
  key: string;
  hash: string;
  claims: string[];
  /** The block was found in a captured message. If it later leaves the active branch, the chat no longer has it. */
  seen: boolean;
}

/** Messages sent in this period are never stored, even if the chat is captured later. */
export interface Pause {
  from: number;
  until: number;
}

export const UNTIL_RESUMED = Number.MAX_SAFE_INTEGER;

/**
 * The origin of one line of a block. It includes the source, because a new reader gives the same words a new claim id.
 */
export interface SentLine extends Partial<Pick<Source, 'chat' | 'mark'>> {
  claim?: string;
  hasContext?: boolean;
}

/** An entry of the sent log: a block that was sent with a message. */
export interface SentEntry extends Scope {
  at: number;
  /** The chat's key. Empty for a first message, until the site has given the chat an id. */
  chat: string;
  /** Set if the block went to a client instead of a site. */
  client?: string;
  block: string;
  hash: string;
  /** The ids of the claims that were sent. */
  claims: string[];
  /** One for each line of the block that states a memory. Format 1 did not record them. */
  lines?: SentLine[];
  /** Text that the user later forgot has been removed from the block. */
  isShortened?: boolean;
}
