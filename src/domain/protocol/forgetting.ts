// Forgetting more than a memory, for our own pages only.
import { z } from '../zod';
import type { MarkedText } from './history';

const words = z.array(z.string().trim().min(1).max(100)).max(20);

export const forgettingRequests = {
  forgetLastHour: z.object({}),
  findTraces: z.object({ words }),
  /** Everywhere but in the traces whose ids are `spared`. */
  forgetWords: z.object({ words: words.min(1), spared: z.array(z.string().max(500)).max(1000) }),
};

export interface TellingWord {
  word: string;
  /** The user probably means this one. */
  isLikely: boolean;
}

export interface Forgotten {
  /** From the memories that went. They may still occur elsewhere. */
  words: TellingWord[];
}

/** A place where words still occur. Its text is an excerpt. */
export interface Trace extends MarkedText {
  id: string;
  kind: 'chat' | 'memory' | 'sent';
  title?: string;
  /** How many messages, titles, statements or blocks have them. */
  count: number;
}

export interface Traces {
  /** Those of the words that occur. */
  found: string[];
  traces: Trace[];
  /** There are too many to list. */
  hasMore: boolean;
}

export interface ForgettingReplies {
  forgetLastHour: Forgotten & { messages: number; statements: number };
  findTraces: Traces;
  forgetWords: void;
}
