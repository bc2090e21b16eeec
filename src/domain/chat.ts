import type { Action, Claim, Source } from './claim';
import type { Scope } from './scope';
import type { Restoration } from './tombstone';
import type { Version } from './version';

export interface Turn {
  id: string;
  role: 'user' | 'assistant';
  /** Without secrets, forgotten words or our block. */
  text: string;
  at: number;
  /** Read from the rendered page, so its id and time are guesses until the site's JSON replaces it. */
  provisional?: boolean;
  /** It is provisional, but the page saw it being sent, or it answers such a message. So its time is no guess. */
  isTimed?: boolean;
  /** A row that was already on the page, which gives no time. `at` is only when it was first seen. */
  undated?: true;
  /** A keyed hash of the text as it arrived, by which forgotten words are found again. */
  fingerprint: string;
  /** Its fingerprints under other stores' keys, kept once words have been blanked. */
  aliases?: string[];
  /** Its length as it arrived, which tells cheaply that a turn seen again has not grown. */
  size: number;
  /** The hash of the memory block that went with this message. */
  block?: string;
  /** Off the record, said during a pause, or the reply to either: its text is empty. */
  withheld?: boolean;
  /** It is withheld only because a browser was paused, so the words stand if another browser has kept them. */
  wasPaused?: boolean;
  /** It holds something that the user does not want remembered, so neither it nor its reply is quoted as context. */
  unquotable?: boolean;
  /** The version of the reader that has distilled this turn. */
  readBy?: string;
  /** The import that added it. */
  importedBy?: string;
  restored?: Restoration;
  /** A line of an imported list of memories, which stands as a chat of its own. */
  listed?: 'memory' | 'instructions';
  /** What the list says of this line. */
  line?: LineDetails;
}

export interface LineDetails extends Partial<Pick<Claim, 'kind' | 'undated' | 'neverCore'>> {
  /** The context that opens the turn's text, one line each. There it is redacted and forgotten like any other words. */
  quotes: ('about' | 'assistant')[];
  isMention?: boolean;
  /** From one of our own exports: how the memory stood, which its claim takes over as it is. */
  exported?: Pick<Claim, 'held' | 'validUntil' | 'standing'> & { actions: Action[] };
}

/** It still counts as having been read once, so its requests are not acted on again. */
export const toBeReadAgain = (turn: Turn): Turn => ({ ...turn, readBy: turn.readBy && 'earlier' });

export interface Chat extends Scope {
  /** `site:chat`. */
  key: string;
  site: string;
  url: string;
  title: string;
  turnCount: number;
  /** None of its turns has any text: all were withheld or forgotten. */
  isBlank?: boolean;
  /** The time of the last message. */
  updatedAt: number;
  capturedAt: number;
  /** When the site last failed to give its record. It is asked again until it does. */
  unreadAt?: number;
  /** When remembering was switched off for this chat. */
  pauses: Pause[];
  recalling: boolean;
  recallingVersion?: Version;
  /** When its title and its scope were last changed, by a clock that never runs back. */
  retitledAt?: number;
  refiledAt?: number;
  /** How often each of its parts has left it and come back. An odd number means that the part is withdrawn. */
  lives?: Record<string, number>;
  sent: SentInChat[];
  /** Known only from an export, so its owner and space are guesses until it is opened. */
  unseen?: boolean;
  /** The imports that have added to it since it was last opened, and can take that back. */
  imports?: string[];
  /** For each later import that had turns which were here already, the id of the last such turn. */
  heldBy?: Record<string, string>;
  /** No turn has an accented Latin letter, so the keyword index finds every spelling of a word in it. */
  isUnaccented?: boolean;
  /** Its one turn is `listed`, so it is no conversation. */
  listed?: boolean;
  /** For a line of an assistant's memory: the key of the chat in which the assistant wrote it. */
  writtenIn?: string;
}

/** Format 1 kept no version. */
export const recallingVersionOf = ({ recalling, recallingVersion }: Chat): Version | undefined =>
  recallingVersion ?? (recalling ? undefined : { seen: { '': 0 } });

/** It has messages to read: it has not been removed, and is no line of a list. */
export const isConversation = ({ turnCount, isBlank, listed }: Chat): boolean => turnCount > 0 && !isBlank && !listed;

/** What recall needs to know of a block that went to this chat. */
export interface SentInChat {
  /** Its key in the sent log. */
  key: string;
  hash: string;
  claims: string[];
  /** It has been seen in a captured message, so its absence from the active branch means something. */
  seen: boolean;
}

/** What is said in this time is never stored, even when the chat is captured later. */
export interface Pause {
  from: number;
  until: number;
}

export const UNTIL_RESUMED = Number.MAX_SAFE_INTEGER;

/** Where a line of a block came from. Its source is kept, since a new reader gives the same words a new claim. */
export interface SentLine extends Partial<Pick<Source, 'chat' | 'mark'>> {
  claim?: string;
  hasContext?: boolean;
}

/** A block that went with a message. */
export interface Sent extends Scope {
  at: number;
  /** Empty until the first message's chat has an id. */
  chat: string;
  /** The client that it went to, if it went to no site. */
  client?: string;
  block: string;
  hash: string;
  /** The claims whose words went. */
  claims: string[];
  /** One for each line of the block that states a memory. Format 1 did not record them. */
  lines?: SentLine[];
  /** Words that were forgotten since have been taken out of the block. */
  isShortened?: boolean;
}
