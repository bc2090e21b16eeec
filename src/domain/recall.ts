import type { Kind, ShownContext } from './claim';
import { VIEWS, type View } from './model';

/** Why a memory was chosen, for "Why this?". */
export type RecallReason =
  | {
      type:
        | 'pinned'
        | 'standing'
        | 'project'
        | 'meaning'
        | 'safety'
        | 'update'
        | View
        | 'asked'
        | 'reminder'
        | 'correction'
        | 'points-back'
        | 'by-hand';
    }
  | { type: 'words'; words: string[] };

/** Why a nearly matching memory was not chosen. */
export type MissReason = 'weak' | 'outdated' | 'repeats-another' | 'no-room';

/** Recall items that are not memories: an excerpt of a past chat, or a chat note. Their ids are not claim ids. */
export type QuotedKind = 'excerpt' | 'note';

export const isQuoted = (kind: RecallItem['kind']): kind is QuotedKind => kind === 'excerpt' || kind === 'note';

export interface RecallItem {
  /** The id of the claim to send. Any claim id also identifies its memory. */
  id: string;
  kind: Kind | QuotedKind;
  text: string;
  context?: ShownContext;
  /** It is only a mention. */
  mention?: boolean;
  /** When it was said, as `YYYY-MM-DD`, if that is known. */
  date?: string;
  /** The dates that its text refers to. */
  period?: string;
  /** Used to sort items of the same day. */
  at?: number;
  /** It is old and may have changed. */
  unsure: boolean;
  /** Written by someone else, in a shared space. */
  shared?: boolean;
  /** About health, money, religion or a similar topic. */
  sensitive?: boolean;
  /** An answer that ignored it could harm the user, as with an allergy. */
  safety?: boolean;
  /** Sent with every first message. */
  core: boolean;
  /** Offered, but sent only if the user agrees. */
  ask: boolean;
  /** The site where it was learned, if that is not the current site. */
  learnedOn?: string;
  /** `ask` is set because it is sensitive and has never been sent to this site. */
  isNewToSite?: boolean;
  why: RecallReason;
}

/** Whether it may be sent only after the chip has shown it for this message. */
export const mustBeSeen = ({ sensitive, safety }: RecallItem): boolean => !!sensitive && !safety;

/** Whether it was chosen because the message asks for a view: the profile, a subject or a period. */
export const isInView = ({ why }: RecallItem): boolean => VIEWS.some((view) => view === why.type);

export interface RecallResult {
  items: RecallItem[];
  /** The model did not answer in time, so only keywords and core memories were used. Do not cache this result. */
  partial: boolean;
}

export interface MissedMemory {
  id: string;
  text: string;
  whyNot: MissReason;
}

/** How many memories are in use: with mentions, and without them. */
export interface StoreSize {
  all: number;
  sure: number;
}
