import type { Action, Claim, ClaimContext, Kind, SendingRule, ShownContext } from './claim';
import type { Scope } from './scope';
import { DAY, type Period } from './time';
import type { Topic } from './topic';

/** How long a memory may go unused and unrepeated. */
export const ARCHIVE_AFTER = 730 * DAY;

/** A `mention` goes only when a message clearly calls for it. What is `pending` waits for consent, and never goes. */
export const STATUSES = ['active', 'mention', 'pending', 'superseded', 'expired', 'archived'] as const;
export type Status = (typeof STATUSES)[number];

/** The fold of related claims with the user's actions on top. Derived, never stored. */
export interface Memory extends Scope {
  id: string;
  /** The claim whose words the memory shows. */
  lead: string;
  claims: Claim[];
  text: string;
  /** As it was learned. `shownContext` gives the part that may be used. */
  context?: ClaimContext;
  period?: Period;
  kind: Kind;
  reason?: string;
  topic?: Topic;
  confidence: number;
  /** Before ageing; `statusAt` applies the clock. */
  status: Status;
  /** It was only mentioned, whatever its status is now. */
  mention: boolean;
  /** An instruction for all chats. */
  standing: boolean;
  /** It is pending because a request to forget may mean it. */
  mayBeForgotten?: boolean;
  pinned: boolean;
  handWritten: boolean;
  /** The client whose agent wrote it, until the user approves it. It stays in its folder, and touches no other memory. */
  proposedBy?: string;
  sensitive: boolean;
  /** An allergy, condition or medicine: it never fades, and always goes when it would help. */
  safety: boolean;
  sending: SendingRule;
  /** The actions, its own or inherited, by which it is now restricted, pinned or put away. */
  choices: Action[];
  createdAt: number;
  confirmedAt: number;
  /** When it was last superseded, retired or archived. */
  endedAt?: number;
  validUntil?: number;
  /** Ids of the memories that this one superseded. */
  replaced: string[];
  replacedBy?: string;
  /** Claims that a correction in the same chat withdrew. They show nowhere, and are forgotten with it. */
  corrected: string[];
  /** Ids of earlier memories that it may contradict, for the user to settle. */
  conflicts: string[];
  /** Ids of later memories that change or doubt it without replacing it. It never goes without them. */
  amendedBy: string[];
  uses: number;
  usedAt?: number;
  /** Times of "not now". */
  declinedAt: number[];
  /** Chats and projects where the user said "never here". */
  barredFrom: string[];
  /** The site of the chat that its words come from. */
  learnedOn?: string;
  /** Other sites that the user has let these words go to, if they are sensitive. */
  sentTo: string[];
}

/** For her consent, or her word on a request to forget. Being replaced or put away is no answer. */
export const waitsForUser = ({ status, mayBeForgotten, claims }: Memory): boolean =>
  Boolean(mayBeForgotten) || (status !== 'active' && claims.some(({ held }) => held));

/** A memory as lists show it, with the clock applied. */
export interface MemoryRow extends Pick<
  Memory,
  | 'id'
  | 'text'
  | 'kind'
  | 'topic'
  | 'status'
  | 'mention'
  | 'period'
  | 'pinned'
  | 'sensitive'
  | 'sending'
  | 'owner'
  | 'space'
  | 'confidence'
  | 'createdAt'
  | 'confirmedAt'
  | 'uses'
  | 'handWritten'
  | 'proposedBy'
  | 'learnedOn'
  | 'validUntil'
  | 'barredFrom'
> {
  /** The text of the memory that it replaced. */
  replacedText?: string;
  context?: ShownContext;
  /** Its dates are only when it was imported. */
  undated?: true;
  /** Whether it goes with the first message of every chat, where its words could be taken either way. */
  everyChat?: boolean;
  /** For a memory typed by hand: what the user has said since that contradicts it. */
  contradictedBy?: Pick<Memory, 'id' | 'text'>;
}
