// The requests that a content script may send. They concern only its own tab.
import { VERDICTS, type Kind, type ShownContext, type Verdict } from '../claim';
import type { RecallResult, RecallItem } from '../recall';
import type { Settings } from '../settings';
import { z } from '../zod';

const id = z.string().min(1).max(200);

export const placeSchema = z.object({
  site: id,
  /** The site's id for the signed-in account. */
  account: id,
  /** Absent until the first message has created the chat. */
  chatId: id.optional(),
  /** `none` outside any project; `unknown` when the page cannot tell. */
  project: z.union([z.object({ id, name: z.string().optional() }), z.enum(['none', 'unknown'])]),
});
export type Place = z.infer<typeof placeSchema>;

export const capturedTurn = z.object({
  id,
  role: z.enum(['user', 'assistant']),
  /** The text as the site has it, including our block. */
  text: z.string(),
  /** Absent if the site gives no time. */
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
   * `tree`: the whole active branch, which replaces the stored one.
   * `screen`: some rendered rows, which can only add turns.
   * `tail`: consecutive rendered rows up to the last one, which is enough to detect an edit.
   */
  from: z.enum(['tree', 'screen', 'tail']),
  /** When the tree was requested, so that a slow, older response cannot replace a newer one. */
  seenAt: z.number(),
});
export type CapturedChat = z.infer<typeof capturedChat>;

const tabHealth = z.enum(['ok', 'private', 'no-account', 'site-changed', 'unknown-page']);
export type TabHealth = z.infer<typeof tabHealth>;

const sentItems = z.array(z.object({ id, byHand: z.boolean() }));

export const pageRequests = {
  /** Sent on load, on focus and periodically while typing. It wakes the background and the model. */
  greet: z.object({ place: placeSchema.optional(), health: tabHealth }),
  /**
   * Returns the overlay's CSS and its longer texts. Manifest style sheets do not apply in a shadow root, and a content
   * script cannot read our files.
   */
  overlayAssets: z.object({}),
  capture: capturedChat,
  /** The chat has new messages that could not be fetched. Its id is stored, so that a later visit can fetch them. */
  noteUnread: z.object({ place: chatPlace }),
  /** Returns the ids of a few such chats in this account. */
  listUnread: z.object({ place: placeSchema }),
  /** There is nothing to store. For a `private` chat, rows already read from the screen are removed. */
  skipChat: z.object({ place: chatPlace, reason: z.enum(['private', 'unavailable']) }),
  /** Replies once the chat's new turns are distilled. */
  learnedSince: z.object({ place: placeSchema, since: z.number() }),
  /** The current state of a save that `learnedSince` reported. Empty if it was removed or replaced. */
  stillLearned: z.object({ place: placeSchema, id }),
  /** Undoes a save that `learnedSince` reported. */
  undoLearned: z.object({ place: placeSchema, id }),
  /** Approves such a save, if it is pending. */
  approveLearned: z.object({ place: placeSchema, id }),
  /** Lets such a save replace the typed memory that it contradicts. */
  updateFromLearned: z.object({ place: placeSchema, id }),
  recall: z.object({
    place: placeSchema,
    draft: z.string(),
    /** How long to wait for the model before using only keywords and core memories. */
    patienceMs: z.number().min(0).max(30_000),
  }),
  /** Records that a block was sent with a message. Returns its key in the sent log. */
  recordSent: z.object({ place: placeSchema, block: z.string(), items: sentItems }),
  /** Reverses `recordSent`, because the site rejected the message. */
  withdrawSent: z.object({ place: placeSchema, key: id, items: sentItems }),
  feedback: z.object({ place: placeSchema, id, verdict: z.enum(VERDICTS) }),
  undoFeedback: z.object({ place: placeSchema, id, token: id }),
  /** A few memories that may be sent to this chat, for the user to attach by hand. */
  pick: z.object({ place: placeSchema, query: z.string().max(500) }),
  /** The same for excerpts of past chats. */
  pickExcerpts: z.object({ place: placeSchema, query: z.string().max(500) }),
  /** Separate from `recall`, so that sending never waits for a search of past chats. */
  offerExcerpt: z.object({ place: placeSchema, draft: z.string() }),
  /** Returns the chat notes that "Continue in a new chat" just prepared, if any. */
  takeNotes: z.object({ place: placeSchema }),
};

export interface PageState extends Pick<Settings, 'consented' | 'mode' | 'language' | 'pausedUntil'> {
  /** Both are false before consent, while paused, and when switched off for this chat. */
  remembering: boolean;
  recalling: boolean;
  isLocked?: true;
}

export interface Learned {
  /** The id of the new claim. */
  id: string;
  kind: Kind;
  text: string;
  context?: ShownContext;
  pending: boolean;
  replacedText?: string;
  /** The text of a typed memory that this claim contradicts. Only the user may replace a typed memory. */
  contradictedText?: string;
}

export interface Feedback {
  /** The verdict that was actually applied. */
  verdict: Verdict;
  /** For Undo. */
  token: string;
}

export interface PageReplies {
  greet: PageState;
  overlayAssets: { styles: string; sentences: Record<string, object> };
  capture: void;
  noteUnread: void;
  listUnread: string[];
  skipChat: void;
  learnedSince: Learned[];
  stillLearned: Learned[];
  undoLearned: void;
  approveLearned: void;
  updateFromLearned: void;
  recall: RecallResult;
  recordSent: string;
  withdrawSent: void;
  feedback: Feedback;
  undoFeedback: void;
  pick: RecallItem[];
  pickExcerpts: RecallItem[];
  offerExcerpt: RecallItem[];
  takeNotes: string;
}

/** The requests that the popup or the background can send to a tab's content script. */
export type TabRequest =
  | { type: 'describe' }
  | { type: 'checkSite' }
  | { type: 'openPicker' }
  /** What "Remember this" stored. Empty if nothing could be stored. */
  | { type: 'showLearned'; learned: Learned[] }
  | { type: 'nameAccount'; account: string }
  | { type: 'turnOff'; site: string };

/** The reply to `describe`. */
export interface TabDescription {
  health: TabHealth;
  place?: Place;
}
