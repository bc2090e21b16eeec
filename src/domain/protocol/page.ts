// What a content script may ask: about its own tab only.
import { VERDICTS, type Kind, type ShownContext, type Verdict } from '../claim';
import type { Recalled, RecallItem } from '../recall';
import type { Settings } from '../settings';
import { z } from '../zod';

const id = z.string().min(1).max(200);

export const placeSchema = z.object({
  site: id,
  /** The site's id for the signed-in account. */
  account: id,
  /** Absent until the first message has made the chat. */
  chatId: id.optional(),
  /** `none` outside any project; `unknown` when the page cannot tell. */
  project: z.union([z.object({ id, name: z.string().optional() }), z.enum(['none', 'unknown'])]),
});
export type Place = z.infer<typeof placeSchema>;

export const capturedTurn = z.object({
  id,
  role: z.enum(['user', 'assistant']),
  /** As the site has it, our block included. */
  text: z.string(),
  /** Absent when the site does not say. */
  at: z.number().optional(),
});
export type CapturedTurn = z.infer<typeof capturedTurn>;

const chatPlace = placeSchema.required({ chatId: true });

const capturedChat = z.object({
  place: chatPlace,
  url: z.url({ protocol: /^https$/ }),
  title: z.string(),
  turns: z.array(capturedTurn),
  /**
   * `tree` is the whole active branch and replaces what is stored. `screen` is some rendered rows and only adds.
   * `tail` is an unbroken run of rows up to the last, in which an edit can be seen.
   */
  from: z.enum(['tree', 'screen', 'tail']),
  /** When the tree was requested, so that a slow old answer cannot replace a newer one. */
  seenAt: z.number(),
});
export type CapturedChat = z.infer<typeof capturedChat>;

const tabHealth = z.enum(['ok', 'private', 'no-account', 'site-changed', 'unknown-page']);
export type TabHealth = z.infer<typeof tabHealth>;

const sentItems = z.array(z.object({ id, byHand: z.boolean() }));

export const pageRequests = {
  /** Sent on load, focus and now and then while typing: wakes the background and the model. */
  greet: z.object({ place: placeSchema.optional(), health: tabHealth }),
  /** The manifest's style sheets do not reach into a shadow root, and a content script cannot read our files. */
  overlayStyles: z.object({}),
  capture: capturedChat,
  /** The chat has news that could not be read. Its id is kept, so that a later visit to the site can read it. */
  noteUnread: z.object({ place: chatPlace }),
  /** The ids of a few such chats of this account. */
  listUnread: z.object({ place: placeSchema }),
  /** There is nothing to store. Of a `private` chat, the rows that were read from the screen are removed. */
  skipChat: z.object({ place: chatPlace, reason: z.enum(['private', 'unavailable']) }),
  /** Answers once the chat's new turns are distilled. */
  learnedSince: z.object({ place: placeSchema, since: z.number() }),
  /** A save that has been reported, as it stands now. Empty if it no longer stands. */
  stillLearned: z.object({ place: placeSchema, id }),
  /** Takes back a save that `learnedSince` reported. */
  undoLearned: z.object({ place: placeSchema, id }),
  /** Gives such a save the consent that it waits for. */
  approveLearned: z.object({ place: placeSchema, id }),
  /** Lets such a save replace the hand-typed memory that it contradicts. */
  updateFromLearned: z.object({ place: placeSchema, id }),
  recall: z.object({
    place: placeSchema,
    draft: z.string(),
    /** How long the model may take before keywords and core memories serve alone. */
    patienceMs: z.number().min(0).max(30_000),
  }),
  /** A block went with a message. Answers with its key in the sent log. */
  recordSent: z.object({ place: placeSchema, block: z.string(), items: sentItems }),
  /** The site refused that message after all. */
  withdrawSent: z.object({ place: placeSchema, key: id, items: sentItems }),
  feedback: z.object({ place: placeSchema, id, verdict: z.enum(VERDICTS) }),
  undoFeedback: z.object({ place: placeSchema, id, token: id }),
  /** A few memories that may go to this chat, for attaching by hand. */
  pick: z.object({ place: placeSchema, query: z.string().max(500) }),
  /** The same for excerpts of past chats. */
  pickExcerpts: z.object({ place: placeSchema, query: z.string().max(500) }),
  /** Apart from `recall`, so that a send never waits for the search of past chats. */
  offerExcerpt: z.object({ place: placeSchema, draft: z.string() }),
  /** The notes that "Continue in a new chat" has just handed over, if any. */
  takeNotes: z.object({ place: placeSchema }),
};

export interface PageState extends Pick<Settings, 'consented' | 'mode' | 'language' | 'pausedUntil'> {
  /** Both are false before consent, while paused, and when switched off for this chat. */
  remembering: boolean;
  recalling: boolean;
  isLocked?: true;
}

export interface Learned {
  /** The new claim. */
  id: string;
  kind: Kind;
  text: string;
  context?: ShownContext;
  pending: boolean;
  replacedText?: string;
  /** The words of a hand-typed memory that says otherwise. Only the user may replace it. */
  contradictedText?: string;
}

export interface Feedback {
  /** As it was applied. */
  verdict: Verdict;
  /** For Undo. */
  token: string;
}

export interface PageReplies {
  greet: PageState;
  overlayStyles: string;
  capture: void;
  noteUnread: void;
  listUnread: string[];
  skipChat: void;
  learnedSince: Learned[];
  stillLearned: Learned[];
  undoLearned: void;
  approveLearned: void;
  updateFromLearned: void;
  recall: Recalled;
  recordSent: string;
  withdrawSent: void;
  feedback: Feedback;
  undoFeedback: void;
  pick: RecallItem[];
  pickExcerpts: RecallItem[];
  offerExcerpt: RecallItem[];
  takeNotes: string;
}

/** What the popup or the background may ask of a tab's content script. */
export type TabRequest =
  | { type: 'describe' }
  | { type: 'checkSite' }
  | { type: 'openPicker' }
  /** What "Remember this" stored. Empty if it could not. */
  | { type: 'showLearned'; learned: Learned[] }
  | { type: 'nameAccount'; account: string }
  | { type: 'turnOff'; site: string };

/** The answer to `describe`. */
export interface TabDescription {
  health: TabHealth;
  place?: Place;
}
