// Past chats: searching, reading and removing them, and their notes.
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
  /** With the words of `query` marked. */
  readTurns: z.object({ chat, query: z.string().max(500), ...sliceFields }),
  /** `words` keeps what it taught, `memories` forgets all of it so far, and `for-good` what is said later too. */
  removeChat: z.object({ chat, reach: z.enum(['words', 'memories', 'for-good']) }),
  /** Holds a chat's notes for the next new chat that may have them. */
  handOverNotes: z.object({ chat }),
  brief: z.object({ owner: z.string().optional(), space: z.string() }),
  /** How many turns still wait for their vectors. */
  indexStatus: z.object({}),
};

export type ChatRow = Pick<Chat, 'key' | 'site' | 'url' | 'title' | 'owner' | 'space' | 'turnCount' | 'updatedAt'>;

export interface MarkedText {
  text: string;
  /** UTF-16 offsets, in order and apart. */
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
  /** The notes as a message that opens a new chat. */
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
  /** Markdown; empty when there is nothing to tell. */
  brief: string;
  indexStatus: { waiting: number };
}
