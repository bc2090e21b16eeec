// Requests to import exports and pasted lists. An extension page reads the files and sends them in batches.
import { KINDS, SENDING_RULES } from '../claim';
import { LIMITS } from '../limits';
import { STATUSES } from '../memory';
import { z } from '../zod';
import { capturedTurn, placeSchema } from './page';

const id = z.string().min(1).max(200);

export const importedChatSchema = z.object({
  site: id,
  id,
  url: z.url({ protocol: /^https$/ }).or(z.literal('')),
  title: z.string(),
  project: placeSchema.shape.project,
  turns: z.array(capturedTurn).min(1),
});
export type ImportedChat = z.infer<typeof importedChatSchema>;

/** If `name` is set, the space is a project that this store may not know yet. */
const destination = z.object({ owner: z.string().max(500), space: z.string().max(500), name: z.string().optional() });
export type Destination = z.infer<typeof destination>;

/** One line of a list of memories or instructions. */
const listLineSchema = z.object({
  site: id,
  text: z.string().trim().min(1).max(LIMITS.memoryCharacters),
  /** The heading, parent item or file subject that the line belongs to. */
  about: z.string().max(LIMITS.memoryCharacters).optional(),
  /** The assistant's words that the line answers. */
  assistant: z.string().max(LIMITS.memoryCharacters).optional(),
  kind: z.enum(KINDS).optional(),
  isMention: z.boolean().optional(),
  neverCore: z.literal(true).optional(),
  /** Absent when the date is unknown. */
  at: z.number().optional(),
  origin: z.enum(['memory', 'instructions']),
  project: placeSchema.shape.project,
  /** The destination that the user chose. By default the line goes to its project, in the import's account. */
  into: destination.optional(),
  /** The key of the chat in which the assistant saved this line. */
  writtenIn: z.string().optional(),
  /** The user forgot this line earlier, but has now selected it for import. */
  isRestored: z.boolean().optional(),
  /** The memory's state, if the line is from a Keepsake export. */
  exported: z
    .object({
      status: z.enum(STATUSES),
      sending: z.enum(SENDING_RULES),
      pinned: z.boolean(),
      everyChat: z.boolean().optional(),
      barredFrom: z.array(z.string().max(500)),
      confirmedAt: z.number().optional(),
      validUntil: z.number().optional(),
    })
    .optional(),
  /** Shown as the memory's source. */
  title: z.string().max(200),
});
export type ListLine = z.infer<typeof listLineSchema>;

const choicesSchema = z.object({
  /** Whose chats to take from a team's export. */
  author: z.string().optional(),
  /** The account that the user chose for this import only. */
  owner: z.string().optional(),
  /** Keys of the chats to skip. */
  leftOut: z.array(z.string()),
  /** Keys of erased chats that the user wants back. */
  restored: z.array(z.string()).optional(),
});
export type ImportChoices = z.infer<typeof choicesSchema>;

export const importRequests = {
  /** Reports what the store already knows about these files. Read-only. */
  checkImport: z.object({
    /** `at` is the time of the last message. */
    chats: z.array(z.object({ key: z.string(), at: z.number().optional() })),
    statements: z
      .array(listLineSchema.pick({ site: true, text: true, about: true, assistant: true, at: true, writtenIn: true }))
      .max(LIMITS.memories),
  }),
  /** Resumes an unfinished import if the signature and choices match. */
  startImport: z.object({
    signature: id,
    choices: choicesSchema,
    sites: z.array(id),
    /** The number of turns in each chat that will be sent, by chat key. */
    sizes: z.record(z.string(), z.int().min(0)),
    statements: z.array(listLineSchema).max(LIMITS.memories),
  }),
  /** `upTo` is the number of chats sent so far, including these. It lets the engine ignore a repeated batch. */
  importChats: z.object({ id, chats: z.array(importedChatSchema), upTo: z.int().min(0) }),
  finishImport: z.object({ id }),
  undoImport: z.object({ id }),
  listImports: z.object({}),
};

/** Why a line is skipped. `forbidden`: it matches the never-list or a forgotten word, or is dated within a pause. */
export type LineSkipReason = 'known' | 'forgotten' | 'forbidden';

/** Contains no text from the imported files. */
export interface ImportRecord {
  id: string;
  at: number;
  /** A hash of the files, to recognise them when they are imported again. */
  signature: string;
  choices: ImportChoices;
  sites: string[];
  owner: string;
  /** The projects that this import created. */
  spaces: string[];
  upTo: number;
  isFinished: boolean;
  /** Counts of what it added. */
  chats: number;
  turns: number;
  statements: number;
  /** Counts of the skipped lines. Absent in records from the first release. */
  skippedLines?: Partial<Record<LineSkipReason, number>>;
  /** Chats that were already stored in the same or a newer state, or that the user has excluded. */
  unchanged: number;
  /** Chats moved here from the account where an earlier import put them. They also count as unchanged. */
  moved?: number;
  /** The same for lines of the export's memory and instructions. They also count as known. */
  movedLines?: number;
}

/** The current state of the lines that an import added. They become memories in the background. */
export interface LineCounts {
  memories: number;
  mentions: number;
  unread: number;
  /** Lines that merged with an existing memory or with each other. */
  merged: number;
  /** Lines that were found to be on the never-list once they were read. */
  refused: number;
}

export type ImportSummary = ImportRecord & LineCounts;

export interface ImportCheck {
  /** Indexes into the request's `statements`. */
  forgottenLines: number[];
  /** Chats that were wholly or partly erased, when the user forgot a chat, a space or an hour. */
  erasedChats: { key: string; isWhole: boolean }[];
  /** The account of each chat that an earlier import added and that has not been opened since. */
  importedInto: Record<string, string>;
}

export interface ImportReplies {
  checkImport: ImportCheck;
  startImport: ImportRecord;
  importChats: void;
  finishImport: ImportRecord;
  undoImport: void;
  /** Newest first. */
  listImports: ImportSummary[];
}
