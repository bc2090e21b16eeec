// What the page shows of a request made in its chat, and the user's answers.
import { REACHES, REQUEST_TYPES, type Reach } from '../request';
import { z } from '../zod';
import type { Forgotten } from './forgetting';
import { placeSchema } from './page';

const id = z.string().min(1).max(500);

/** It goes to the page and back, so that it can be answered however long the background has slept. */
const question = z.object({
  turn: id,
  type: z.enum(REQUEST_TYPES),
  reach: z.enum(REACHES),
  range: z.object({ start: z.int().min(0), end: z.int().min(0) }),
  /** The record for which the memories in question are held back. */
  record: id.optional(),
});
export type Question = z.infer<typeof question>;

/** A content script may make these. */
export const noteRequests = {
  /** Answers once the chat's new turns are read. Each note is given once. */
  takeRequestNotes: z.object({ place: placeSchema }),
  /** `ids` are the memories to forget, for a question that lists some. */
  answerRequest: z.object({ place: placeSchema, question, erases: z.boolean(), ids: z.array(id).max(100) }),
  undoRequest: z.object({ place: placeSchema, token: id }),
  /** Opens the library on the other places where the forgotten words occur. */
  openTraces: z.object({ place: placeSchema, token: id }),
};

export const chatRequestRequests = {
  ...noteRequests,
  forgottenBy: z.object({ token: id }),
};

export type RequestNote =
  | {
      type: 'done';
      /** `subject` when memories went, and no whole message. */
      reach: Reach;
      /** The memories that went. */
      texts: string[];
      /** Absent when nothing had been stored. */
      token?: string;
      hasTraces?: boolean;
    }
  /** `meant` has the memories or the message in question. */
  | { type: 'question'; question: Question; meant: { id: string; text: string }[] }
  | { type: 'no-match' };

export interface ChatRequestReplies {
  takeRequestNotes: RequestNote[];
  answerRequest: RequestNote[];
  undoRequest: void;
  openTraces: void;
  /** Nothing once the note is a few minutes old. */
  forgottenBy: Forgotten | undefined;
}
