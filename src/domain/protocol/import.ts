// Importing exports and pasted lists. Our own pages read the files; the engine gets them in batches.
import { LIMITS } from '../limits';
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

/** One line of a list of memories or instructions. */
const listedStatement = z.object({
  site: id,
  text: z.string().trim().min(1).max(LIMITS.memoryCharacters),
  /** The heading, parent item or file subject that it belongs to. */
  about: z.string().max(LIMITS.memoryCharacters).optional(),
  isMention: z.boolean().optional(),
  neverCore: z.literal(true).optional(),
  /** Absent when the date is unknown. */
  at: z.number().optional(),
  origin: z.enum(['memory', 'instructions']),
  project: placeSchema.shape.project,
  /** Shown as where the memory came from. */
  title: z.string().max(200),
});
export type ListedStatement = z.infer<typeof listedStatement>;

const choicesSchema = z.object({
  /** Whose chats to take from a team's export. */
  author: z.string().optional(),
  /** Keys of chats. */
  leftOut: z.array(z.string()),
});
export type ImportChoices = z.infer<typeof choicesSchema>;

export const importRequests = {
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
  /** Chats that were stored already, in the same or a newer state, or that the user has excluded. */
  unchanged: number;
}

export interface ImportReplies {
  startImport: ImportRecord;
  importChats: void;
  finishImport: ImportRecord;
  undoImport: void;
  /** Newest first. */
  listImports: ImportRecord[];
}
