import type { Kind, ShownContext } from './claim';
import { VIEWS, type View } from './model';

/** Why a memory was chosen, for "Why this?". */
export type Why =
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

/** Why a memory that came close stayed behind. */
export type WhyNot = 'weak' | 'outdated' | 'repeats-another' | 'no-room';

/** An excerpt of a past chat and a note of this one are no memories, and their ids name none. */
export type QuotedKind = 'excerpt' | 'note';

export const isQuoted = (kind: RecallItem['kind']): kind is QuotedKind => kind === 'excerpt' || kind === 'note';

export interface RecallItem {
  /** The claim whose words go. Any claim's id also names its memory. */
  id: string;
  kind: Kind | QuotedKind;
  text: string;
  context?: ShownContext;
  /** It was only said in passing. */
  mention?: boolean;
  /** When it was said, as `YYYY-MM-DD`, if that is known. */
  date?: string;
  /** The dates that its words refer to. */
  period?: string;
  /** Orders the items of one day. */
  at?: number;
  /** It is old enough to have changed. */
  unsure: boolean;
  /** Someone else's words, from a shared space. */
  shared?: boolean;
  /** About health, money, faith and the like. */
  sensitive?: boolean;
  /** An answer that ignored it could harm the user, as with an allergy. */
  safety?: boolean;
  /** Goes with any first message. */
  core: boolean;
  /** Offered, but sent only if the user says yes. */
  ask: boolean;
  /** The site where it was learned, when that is another. */
  learnedOn?: string;
  /** It asks because it is sensitive and has never gone to this site. */
  isFirstCrossing?: boolean;
  why: Why;
}

/** It goes only with a message for which the chip has shown it. */
export const mustBeSeen = ({ sensitive, safety }: RecallItem): boolean => !!sensitive && !safety;

/** It goes because the message asks for the profile, a subject or a period. */
export const isInView = ({ why }: RecallItem): boolean => VIEWS.some((view) => view === why.type);

export interface Recalled {
  items: RecallItem[];
  /** The model did not answer in time, so only keywords and core memories were considered. Do not cache it. */
  partial: boolean;
}

export interface Missed {
  id: string;
  text: string;
  whyNot: WhyNot;
}
