// Requests for extension pages only: the popup, the library and the welcome page.
import type { SentEntry } from '../chat';
import { KINDS, SENDING_RULES, type Claim } from '../claim';
import type { Insights } from '../insights';
import { STATUSES, type MemoryRow } from '../memory';
import type { ModelStatus } from '../model';
import { sliceFields, type Listing } from '../paging';
import { SECTIONS, type AboutYou } from '../profile';
import type { MissedMemory, RecallItem } from '../recall';
import type { Account, Space } from '../scope';
import { settingsSchema, type Settings } from '../settings';
import { TOPICS } from '../topic';
import { z } from '../zod';
import type { BackupStatus } from './backup';
import type { Forgotten } from './forgetting';
import { placeSchema } from './page';

const id = z.string().min(1).max(200);
const ids = z.array(id).min(1);
const text = z.string().trim().min(1);
const nothing = z.object({});

const memoryFilter = z.object({
  query: z.string().max(500).optional(),
  kind: z.enum(KINDS).optional(),
  status: z.enum(STATUSES).optional(),
  topic: z.enum(TOPICS).optional(),
  /** A section of "About you". */
  section: z.enum(SECTIONS).optional(),
  owner: z.string().optional(),
  space: z.string().optional(),
  since: z.number().optional(),
  until: z.number().optional(),
  /** The default is best match first if there is a query, otherwise newest first. */
  sort: z.enum(['newest', 'oldest', 'most-used', 'least-sure']).optional(),
});
export type MemoryFilter = z.infer<typeof memoryFilter>;

export const libraryRequests = {
  overview: nothing,
  changeSettings: settingsSchema.partial(),
  /** Counts what these settings would erase immediately. */
  previewRetention: settingsSchema.pick({ keepTurnsDays: true, keepArchiveDays: true }),
  listMemories: memoryFilter.extend(sliceFields),
  /** In the order of `listMemories`. Used to select rows that have not been loaded. */
  listMemoryIds: memoryFilter,
  /** Uses the default account unless `owner` is given. */
  aboutYou: z.object({ owner: z.string().optional() }),
  /** Lists which of these memories have a context, since a move takes the context along. */
  listWithContext: z.object({ ids, ...sliceFields }),
  memoryDetail: z.object({ id }),
  addMemory: z.object({
    text,
    kind: z.enum(KINDS).optional(),
    id: id.optional(),
    owner: z.string().optional(),
    space: z.string().optional(),
  }),
  editMemory: z.object({ id, text, kind: z.enum(KINDS).optional() }),
  markMemories: z.object({ ids, mark: z.enum(['pin', 'unpin', 'approve', 'confirm', 'retire', 'archive', 'restore']) }),
  /** How many other memories would be archived to make room if these were restored. */
  previewRestore: z.object({ ids }),
  setSending: z.object({ id, rule: z.enum(SENDING_RULES) }),
  moveMemories: z.object({ ids, space: z.string() }),
  settleConflict: z.object({ earlier: id, later: id, keep: z.enum(['earlier', 'later', 'both']) }),
  /**
   * Removes a memory without erasing its words from the chat. `undo` takes an Undo token, or the id of a newly saved
   * memory.
   */
  dismissMemory: z.object({ id }),
  undo: z.object({ token: id }),
  forgetMemories: z.object({ ids }),
  listReview: z.object(sliceFields),
  listSent: z.object(sliceFields),
  chatSummary: z.object({ place: placeSchema }),
  switchChat: z.object({
    place: placeSchema.required({ chatId: true }),
    remembering: z.boolean().optional(),
    recalling: z.boolean().optional(),
  }),
  tryMessage: z.object({ draft: z.string(), owner: z.string().optional(), space: z.string().optional() }),
  insights: z.object({ periods: z.int().min(1).max(60), daysEach: z.int().min(1).max(31) }),
  diagnostics: nothing,
  retryParked: nothing,
  modelStatus: nothing,
  eraseEverything: nothing,
};

export interface Overview extends BackupStatus {
  settings: Settings;
  owners: Account[];
  spaces: Space[];
  activeCount: number;
  reviewCount: number;
  /** How many questions from the companion's clients wait for the user. */
  clientQuestions: number;
  /** Chats waiting to be read, and chats given up on after three failures. */
  waitingChats: number;
  parkedChats: number;
  storageFull: boolean;
  hasPassphrase: boolean;
  sync: 'off' | 'on' | 'trouble';
}

export interface Evidence extends Pick<Claim, 'id' | 'text' | 'at' | 'agent'> {
  /** These are all absent for a typed claim. */
  quote?: string;
  chatTitle?: string;
  chatUrl?: string;
  site?: string;
}

export interface MemoryDetail extends MemoryRow {
  reason?: string;
  validUntil?: number;
  usedAt?: number;
  evidence: Evidence[];
  /** The memories that it replaced, newest first. */
  history: MemoryRow[];
  related: MemoryRow[];
}

export type ReviewItem =
  | { type: 'forget' | 'pending' | 'confirm'; memory: MemoryRow; quote?: string }
  | { type: 'conflict'; memory: MemoryRow; earlier: MemoryRow };

export interface SentRow extends Pick<SentEntry, 'at' | 'block' | 'isShortened' | 'client'> {
  chatTitle?: string;
  chatUrl?: string;
}

export interface ChatSummary {
  remembering: boolean;
  recalling: boolean;
  sent: MemoryRow[];
  learned: MemoryRow[];
}

/** Named groups of named values. */
export type Diagnostics = Record<string, Record<string, string | number | boolean | null>>;

export interface Undoable {
  token: string;
}

export interface LibraryReplies {
  overview: Overview;
  changeSettings: Settings;
  previewRetention: { chats: number; memories: number };
  listMemories: Listing<MemoryRow>;
  listMemoryIds: string[];
  aboutYou: AboutYou;
  listWithContext: Listing<MemoryRow>;
  memoryDetail: MemoryDetail;
  addMemory: Undoable;
  editMemory: Undoable;
  markMemories: Undoable;
  previewRestore: { archived: number };
  setSending: Undoable;
  moveMemories: Undoable;
  settleConflict: Undoable;
  dismissMemory: Undoable;
  undo: void;
  forgetMemories: Forgotten & Undoable;
  listReview: Listing<ReviewItem>;
  listSent: Listing<SentRow>;
  chatSummary: ChatSummary;
  switchChat: void;
  tryMessage: { items: RecallItem[]; missed: MissedMemory[]; block: string };
  insights: Insights;
  diagnostics: Diagnostics;
  retryParked: void;
  modelStatus: ModelStatus;
  eraseEverything: void;
}
