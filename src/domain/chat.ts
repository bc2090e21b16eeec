import type { Scope } from './scope';

export interface Turn {
  id: string;
  role: 'user' | 'assistant';
  /** Without secrets, forgotten words or our block. */
  text: string;
  at: number;
  /** Read from the rendered page, so its id and time are guesses until the site's JSON replaces it. */
  provisional?: boolean;
  /** A keyed hash of the text as it arrived, by which forgotten words are found again. */
  fingerprint: string;
  /** The hash of the memory block that went with this message. */
  block?: string;
  /** The version of the reader that has distilled this turn. */
  readBy?: string;
}

export interface Chat extends Scope {
  /** `site:chat`. */
  key: string;
  site: string;
  url: string;
  title: string;
  turnCount: number;
  /** The time of the last message. */
  updatedAt: number;
  capturedAt: number;
  /** The switches of "This chat". */
  remembering: boolean;
  recalling: boolean;
}

/** A block that went with a message. */
export interface Sent extends Scope {
  at: number;
  /** Empty until the first message's chat has an id. */
  chat: string;
  block: string;
  hash: string;
  items: SentItem[];
}

export interface SentItem {
  /** The claim whose words went. */
  id: string;
  byHand: boolean;
  /** Whether the reply drew on it; unknown until the reply is captured. */
  used?: boolean;
}
