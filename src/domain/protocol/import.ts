// Importing exports and pasted lists. Our own pages read the files; the engine gets them in batches.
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

/** With a name, the space is a project that may be new to this store. */
const destination = z.object({ owner: z.string().max(500), space: z.string().max(500), name: z.string().optional() });
export type Destination = z.infer<typeof destination>;

/** One line of a list of memories or instructions. */
const listedStatement = z.object({
  site: id,
  text: z.string().trim().min(1).max(LIMITS.memoryCharacters),
  /** The heading, parent item or file subject that it belongs to. */
  about: z.string().max(LIMITS.memoryCharacters).optional(),
  /** The assistant's words that it answers. */
  assistant: z.string().max(LIMITS.memoryCharacters).optional(),
  kind: z.enum(KINDS).optional(),
  isMention: z.boolean().optional(),
  neverCore: z.literal(true).optional(),
  /** Absent when the date is unknown. */
  at: z.number().optional(),
  origin: z.enum(['memory', 'instructions']),
  project: placeSchema.shape.project,
  /** Where the user wants it. Otherwise it goes to its project, in the account of the import. */
  into: destination.optional(),
  /** The key of the chat in which the assistant wrote it down. */
  writtenIn: z.string().optional(),
  /** The user has ticked it although she once forgot it. */
  isRestored: z.boolean().optional(),
  /** What one of our own exports says of it. */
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
  /** Shown as where the memory came from. */
  title: z.string().max(200),
});
export type ListedStatement = z.infer<typeof listedStatement>;

const choicesSchema = z.object({
  /** Whose chats to take from a team's export. */
  author: z.string().optional(),
  /** The account that the user chose for this import alone. */
  owner: z.string().optional(),
  /** Keys of chats. */
  leftOut: z.array(z.string()),
  /** Keys of chats that were erased, and that the user wants back. */
  restored: z.array(z.string()).optional(),
});
export type ImportChoices = z.infer<typeof choicesSchema>;

export const importRequests = {
  /** What the store knows of these files already. It changes nothing. */
  checkImport: z.object({
    /** `at` is the time of the last message. */
    chats: z.array(z.object({ key: z.string(), at: z.number().optional() })),
    statements: z
      .array(listedStatement.pick({ site: true, text: true, about: true, assistant: true, at: true, writtenIn: true }))
      .max(LIMITS.memories),
  }),
  /** With the signature and choices of an unfinished import, it takes that one up. */
  startImport: z.object({
    signature: id,
    choices: choicesSchema,
    sites: z.array(id),
    /** The number of turns in each chat to come, by its key. */
    sizes: z.record(z.string(), z.int().min(0)),
    statements: z.array(listedStatement).max(LIMITS.memories),
  }),
  /** `upTo` counts the chats sent so far, these included, so that a batch sent twice counts once. */
  importChats: z.object({ id, chats: z.array(importedChatSchema), upTo: z.int().min(0) }),
  finishImport: z.object({ id }),
  undoImport: z.object({ id }),
  listImports: z.object({}),
};

/** Why a line is not added: it is stored already, the user forgot it, or her never-list or a forgotten word forbids it. */
export type SkippedLine = 'known' | 'forgotten' | 'forbidden';

/** It holds no words. */
export interface ImportRecord {
  id: string;
  at: number;
  /** A hash that tells the same files when they are dropped again. */
  signature: string;
  choices: ImportChoices;
  sites: string[];
  owner: string;
  /** The projects that it was the first to name. */
  spaces: string[];
  upTo: number;
  isFinished: boolean;
  /** What it added. */
  chats: number;
  turns: number;
  statements: number;
  /** Lines that it did not add. Absent in records of the first release. */
  skippedLines?: Partial<Record<SkippedLine, number>>;
  /** Chats that were stored already, in the same or a newer state, or that the user has excluded. */
  unchanged: number;
  /** Chats that an earlier import had put in another account. They count as unchanged too. */
  moved?: number;
  /** The same for lines of the export's memory and instructions. They count as known too. */
  movedLines?: number;
}

/** What the store holds now of the lines that an import added. They become memories in the background. */
export interface LineCounts {
  memories: number;
  mentions: number;
  unread: number;
  /** They joined a memory that was there before, or each other. */
  merged: number;
  /** Once read, they turned out to be on the never-list. */
  refused: number;
}

export type ImportSummary = ImportRecord & LineCounts;

export interface ImportCheck {
  /** Places in the request's statements. */
  forgottenLines: number[];
  /** Chats of which all or a part was erased, with a chat, a space or an hour. */
  erasedChats: { key: string; isWhole: boolean }[];
  /** The account of each chat that an earlier import brought and that has not been opened since. */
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
