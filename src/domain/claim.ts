import type { Scope } from './scope';
import type { Period } from './time';
import type { Restoration } from './tombstone';
import type { Topic } from './topic';

export const KINDS = ['preference', 'fact', 'decision'] as const;
export type Kind = (typeof KINDS)[number];

/** The words in a message that a claim came from. */
export interface Source {
  chat: string;
  turn: string;
  quote: string;
  start: number;
  /** Identifies the same words in any copy of the message, even after the chat has been removed. */
  mark: { fingerprint: string; at: number; letters: { start: number; end: number }; restored?: Restoration };
}

/** The id prefix of a turn that is a line of an imported list. */
export const LIST_LINE_PREFIX = 'listed-';

export const isFromList = ({ turn }: Source): boolean => turn.startsWith(LIST_LINE_PREFIX);

/** Extra quotations, for a claim that cannot be understood alone. */
export interface ClaimContext {
  /** What the chat, project or imported file is about. */
  about?: string;
  /** The assistant's words that the user answers or accepts. */
  assistant?: string;
  /** The ids of the user's messages that the context quotes, or that the quoted reply answers. */
  turns?: string[];
  /** The context was removed, because it quoted something that the user forgot or withdrew. */
  lost?: boolean;
  /** Only this browser's retention removed the context. Other browsers keep it. */
  isLocal?: boolean;
}

export type ShownContext = Pick<ClaimContext, 'about' | 'assistant'>;

/** Confidence levels: a sure statement, a doubtful one, and a hint. */
export const STATED = 0.9;
export const MENTIONED = 0.6;
export const HINTED = 0.3;

export type TextWithContext = Pick<Claim, 'text' | 'context'>;

/** The context and text of a claim, in the order in which they were said. */
export const quotationsOf = ({ text, context }: TextWithContext): string[] =>
  [context?.about, context?.assistant, text].filter((part) => part !== undefined);

export const fullText = (claim: TextWithContext): string =>
  claim.context ? quotationsOf(claim).join('\n') : claim.text;

/** One quotation or typed statement. Its text never changes: an edit is a new claim. */
export interface Claim extends Scope {
  id: string;
  text: string;
  context?: ClaimContext;
  kind: Kind;
  reason?: string;
  confidence: number;
  at: number;
  /** From a list without dates, so `at` is the time of the import. */
  undated?: true;
  /** From a repository's file. Unless pinned, it is never core: it is sent only when relevant to the message. */
  neverCore?: true;
  /**
   * The id of the import that brought it from a Keepsake export, whose memories are already reconciled with each other.
   */
  reconciledIn?: string;
  /** An instruction that applies to all chats. */
  standing?: true;
  /** The dates that the text refers to, if they are certain. */
  period?: Period;
  validUntil?: number;
  /** Absent when the user wrote the claim by hand. */
  source?: Source;
  /** The client whose agent wrote the claim. Such a claim has no source. */
  agent?: string;
  /** The id of the original claim, if this one is the user's edit. */
  edits?: string;
  /** It stays pending until the user approves it, however often it is repeated. */
  held?: boolean;
}

export const SENDING_RULES = ['automatic', 'ask', 'never'] as const;
export type SendingRule = (typeof SENDING_RULES)[number];

export const VERDICTS = ['useful', 'not-now', 'never-here', 'outdated'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What the user decided about a memory. */
export type Choice =
  | { type: 'pin' | 'unpin' | 'approve' | 'confirm' | 'retire' | 'archive' | 'restore' | 'move' }
  | { type: 'sending'; rule: SendingRule }
  | { type: 'kind'; kind: Kind }
  /** The words were erased from the chat but kept in this memory, so reading the chat again must not replace it. */
  | { type: 'spare' }
  /** Resolves a conflict with an earlier claim: this one replaces it, or both are kept. */
  | { type: 'replace' | 'keep-both'; earlier: string };

/** Use of a memory, or feedback on it. `place` is a chat's key or a project's space, or a site for `sent-to`. */
export type Signal = { type: 'used' | 'useful' | 'not-now' } | { type: 'never-here' | 'sent-to'; place: string };

/** A request to forget may refer to this claim. The claim is not sent until the user releases it. */
type Hold = { type: 'hold' | 'release' };

/** All actions from one user operation share an id, so that Undo can remove them together. */
export type Action = (Choice | Signal | Hold) & { id: string; at: number };

export const RELATIONS = ['duplicate', 'complement', 'conflict', 'coexist', 'amends'] as const;
export type Relation = (typeof RELATIONS)[number];

/** The relation between a claim and one of its nearest earlier claims. */
export interface Link {
  earlier: string;
  /** Their nearness, which also counts shared words. */
  similarity: number;
  relation: Relation | 'unsure';
}

/** `safety` is a sensitive fact that advice must not ignore, such as an allergy or a medicine. */
export const SENSITIVITIES = ['ordinary', 'sensitive', 'safety'] as const;
export type Sensitivity = (typeof SENSITIVITIES)[number];

/** How the retriever classified a claim. Absent until the claim is embedded. */
export interface Labels {
  topic?: Topic;
  sensitivity?: Sensitivity;
}

export const labelsOf = ({ topic, sensitivity }: Labels = {}): Labels => ({ topic, sensitivity });

/** A claim with the user's actions and the model's labels and links. */
export interface StoredClaim extends Labels {
  claim: Claim;
  actions: Action[];
  /** Absent until the claim has first been compared with its neighbours. */
  links?: Link[];
  /** The links must be recomputed, because the neighbours or the model have changed. */
  stale?: boolean;
  /**
   * The models that judged `links` in another browser. Those judgements can be reused, even if the neighbours differ.
   */
  judgedBy?: string;
  /**
   * Increases with each move. A move by the user stores the current time, and so outranks a move that follows a chat.
   */
  filedAt?: number;
  /** It arrived by sync from another browser. */
  isSynced?: boolean;
}

/** Format 1 recorded only the user's moves, as actions. */
export const movedAtOf = ({ filedAt, actions }: StoredClaim): number =>
  filedAt ?? Math.max(0, ...actions.flatMap(({ type, at }) => (type === 'move' ? at : [])));
