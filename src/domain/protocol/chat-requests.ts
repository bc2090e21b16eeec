// Requests that the user makes in a chat, such as "forget that": the notices that the page shows, and the user's
// answers.
import { REACHES, REQUEST_TYPES, type RequestReach } from '../request';
import { z } from '../zod';
import type { Forgotten } from './forgetting';
import { placeSchema } from './page';

const id = z.string().min(1).max(500);

/** The page sends this back with the answer, so it can be answered even after the background has slept. */
const question = z.object({
  turn: id,
  type: z.enum(REQUEST_TYPES),
  reach: z.enum(REACHES),
  range: z.object({ start: z.int().min(0), end: z.int().min(0) }),
  /** The id of the request record that holds back the memories in question. */
  record: id.optional(),
});
export type Question = z.infer<typeof question>;

/** A content script may send these. */
export const noticeRequests = {
  /** Replies once the chat's new turns are read. Each notice is returned only once. */
  takeRequestNotes: z.object({ place: placeSchema }),
  /** `ids` are the memories to forget, if the question listed any. */
  answerRequest: z.object({ place: placeSchema, question, erases: z.boolean(), ids: z.array(id).max(100) }),
  undoRequest: z.object({ place: placeSchema, token: id }),
  /** Opens the library to show where else the forgotten words occur. */
  openTraces: z.object({ place: placeSchema, token: id }),
};

export const chatRequestRequests = {
  ...noticeRequests,
  forgottenBy: z.object({ token: id }),
};

export type RequestNotice =
  | {
      type: 'done';
      /** `subject` if only memories were removed, not a whole message. */
      reach: RequestReach;
      /** The texts of the removed memories. */
      texts: string[];
      /** The Undo token. Absent if nothing had been stored. */
      token?: string;
      hasTraces?: boolean;
    }
  /** `meant` lists the memories or the message that the question is about. */
  | { type: 'question'; question: Question; meant: { id: string; text: string }[] }
  | { type: 'no-match' };

export interface ChatRequestReplies {
  takeRequestNotes: RequestNotice[];
  answerRequest: RequestNotice[];
  undoRequest: void;
  openTraces: void;
  /** Undefined once the notice is a few minutes old. */
  forgottenBy: Forgotten | undefined;
}
