// Requests to search, read and remove past chats, and for their chat notes.
import type { Chat, Turn } from '../chat';
import type { MemoryRow } from '../memory';
import type { ChatNote } from '../notes';
import { sliceFields, type Listing } from '../paging';
import { z } from '../zod';
import type { Forgotten } from './forgetting';
import type { Undoable } from './library';

const chat = z.string().min(1).max(500);

const chatFilter = z.object({
  site: z.string().optional(),
  owner: z.string().optional(),
  space: z.string().optional(),
  since: z.number().optional(),
  until: z.number().optional(),
});
export type ChatFilter = z.infer<typeof chatFilter>;

export const historyRequests = {
  searchChats: chatFilter.extend({ query: z.string().max(500), ...sliceFields }),
  /** Newest first. */
  listChats: chatFilter.extend(sliceFields),
  chatDetail: z.object({ chat }),
  /** Marks the words of `query` in the result. */
  readTurns: z.object({ chat, query: z.string().max(500), ...sliceFields }),
  /** `words` removes the messages. `memories` also forgets what was learned. `for-good` also ignores later messages. */
  removeChat: z.object({ chat, reach: z.enum(['words', 'memories', 'for-good']) }),
  /** Keeps a chat's notes ready for the next new chat that is allowed to have them. */
  handOverNotes: z.object({ chat }),
  brief: z.object({ owner: z.string().optional(), space: z.string() }),
  /** How many turns are not embedded yet. */
  indexStatus: z.object({}),
};

export type ChatRow = Pick<Chat, 'key' | 'site' | 'url' | 'title' | 'owner' | 'space' | 'turnCount' | 'updatedAt'>;

export interface MarkedText {
  text: string;
  /** UTF-16 offsets, sorted and not overlapping. */
  marks: { start: number; end: number }[];
}

export interface TurnRow extends Pick<Turn, 'id' | 'role' | 'at'>, MarkedText {
  index: number;
}

/** Its text is an excerpt. */
export interface FoundTurn extends TurnRow {
  chat: ChatRow;
}

export interface ChatDetail extends ChatRow {
  notes: ChatNote[];
  /** The chat notes, written as the first message of a new chat. */
  handover: string;
  memories: MemoryRow[];
}

export interface HistoryReplies {
  searchChats: Listing<FoundTurn>;
  listChats: Listing<ChatRow>;
  chatDetail: ChatDetail;
  readTurns: TurnRow[];
  removeChat: Forgotten & Undoable;
  handOverNotes: void;
  /** Markdown. Empty if there is nothing to summarise. */
  brief: string;
  indexStatus: { waiting: number };
}
