import type { Action, Claim, ClaimContext, Kind, SendingRule, Sensitivity, ShownContext } from './claim';
import type { Scope } from './scope';
import { DAY, type Period } from './time';
import type { Topic } from './topic';

/** A memory that is neither used nor repeated for this long is archived. */
export const ARCHIVE_AFTER = 730 * DAY;

/** A `mention` is sent only when clearly relevant. A `pending` memory waits for consent and is never sent. */
export const STATUSES = ['active', 'mention', 'pending', 'superseded', 'expired', 'archived'] as const;
export type Status = (typeof STATUSES)[number];

/** Related claims merged in order, with the user's actions applied. It is computed, never stored. */
export interface Memory extends Scope {
  id: string;
  /** The id of the claim whose text the memory shows. */
  lead: string;
  claims: Claim[];
  text: string;
  /** The full context. Use `shownContext` to get the part that may be shown or sent. */
  context?: ClaimContext;
  period?: Period;
  kind: Kind;
  reason?: string;
  topic?: Topic;
  confidence: number;
  /** The status before ageing. `statusAt` gives the status at a given time. */
  status: Status;
  /** It is only a mention, whatever its current status. */
  mention: boolean;
  /** An instruction for all chats. */
  standing: boolean;
  /** It is pending because a request to forget may refer to it. */
  mayBeForgotten?: boolean;
  pinned: boolean;
  handWritten: boolean;
  /**
   * The client whose agent wrote it, until the user approves it. Until then it stays in its folder and affects no other
   * memory.
   */
  proposedBy?: string;
  /** The model's label for its text. `isSensitiveMemory` also looks at the words. */
  sensitivity?: Sensitivity;
  /** An allergy, condition or medicine. It never fades, and is always sent when relevant. */
  safety: boolean;
  sending: SendingRule;
  /** The actions, its own or inherited, that currently restrict, pin, archive or outdate it. */
  choices: Action[];
  createdAt: number;
  confirmedAt: number;
  /** When it last became outdated or was archived. */
  endedAt?: number;
  validUntil?: number;
  /** Ids of the memories that this one replaced. */
  replaced: string[];
  replacedBy?: string;
  /**
   * Ids of claims that the user corrected in the same chat. They are never shown, and are forgotten with this memory.
   */
  corrected: string[];
  /** Ids of earlier memories that it may contradict. The user decides in Review. */
  conflicts: string[];
  /** Ids of later memories that change or question this one without replacing it. They are always sent with it. */
  amendedBy: string[];
  uses: number;
  usedAt?: number;
  /** When the user said "not now". */
  declinedAt: number[];
  /** Chats and projects where the user said "never here". */
  barredFrom: string[];
  /** The site of the chat that its text comes from. */
  learnedOn?: string;
  /** For a sensitive memory: the other sites that the user has allowed it to be sent to. */
  sentTo: string[];
}

/**
 * Whether the user must still give consent or answer a request to forget. Replacing or archiving it is not an answer.
 */
export const waitsForUser = ({ status, mayBeForgotten, claims }: Memory): boolean =>
  Boolean(mayBeForgotten) || (status !== 'active' && claims.some(({ held }) => held));

/** A memory as shown in lists, with ageing applied. */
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
  sensitive: boolean;
  /** The text of the memory that it replaced. */
  replacedText?: string;
  context?: ShownContext;
  /** Its dates are only the time of the import. */
  undated?: true;
  /** Whether it is sent with the first message of every chat. Set only where the text does not make that clear. */
  everyChat?: boolean;
  /** For a typed memory: a later memory that contradicts it. */
  contradictedBy?: Pick<Memory, 'id' | 'text'>;
}
