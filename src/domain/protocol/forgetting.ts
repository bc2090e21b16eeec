// Requests that forget more than one memory, for extension pages only.
import { z } from '../zod';
import type { MarkedText } from './history';
import type { Undoable } from './library';

const words = z.array(z.string().trim().min(1).max(100)).max(20);
const traceIds = z.array(z.string().max(500)).max(1000);

export const forgettingRequests = {
  forgetLastHour: z.object({}),
  findTraces: z.object({ words }),
  /** Erases the words everywhere, or only in the traces listed in `only`. Traces listed in `spared` are kept. */
  forgetWords: z.object({ words: words.min(1), spared: traceIds, only: traceIds.optional() }),
};

export interface SuggestedWord {
  word: string;
  /** The user probably wants to erase this word too. */
  isLikely: boolean;
}

export interface Forgotten {
  /** Distinctive words from the removed memories. They may still occur elsewhere. */
  words: SuggestedWord[];
  /** The chats that those memories came from. Their replies and titles probably repeat the words. */
  chats: string[];
}

/** A place where forgotten words still occur. `text` is an excerpt. */
export interface Trace extends MarkedText {
  id: string;
  kind: 'chat' | 'memory' | 'name' | 'sent';
  title?: string;
  /** How many messages, titles, claims or blocks contain the words. */
  count: number;
}

export interface Traces {
  /** The searched words that occur somewhere. */
  found: string[];
  traces: Trace[];
  /** How many memories contain the words, including those not listed. */
  memories: number;
  /** There are more traces than are listed. */
  hasMore: boolean;
}

export interface ForgettingReplies {
  forgetLastHour: Forgotten & Undoable & { messages: number; statements: number };
  findTraces: Traces;
  forgetWords: Undoable;
}
