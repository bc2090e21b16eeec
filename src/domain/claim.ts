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
  /** Finds the same words in a copy of the message, even after the chat itself has been removed. */
  mark: { fingerprint: string; at: number; letters: { start: number; end: number }; restored?: Restoration };
}

/** Opens the id of a turn that is a line of an imported list. */
export const LISTED = 'listed-';

export const isListed = ({ turn }: Source): boolean => turn.startsWith(LISTED);

/** More quotation, for a claim that would not be understood without it. */
export interface ClaimContext {
  /** What the chat, project or imported file is about. */
  about?: string;
  /** The assistant's words that the user answers or accepts. */
  assistant?: string;
  /** The user's messages that it quotes, or that the assistant was answering. */
  turns?: string[];
  /** Its words were removed with something that the user took back. */
  lost?: boolean;
  /** They were lost to one browser's retention, and stand in the others. */
  isLocal?: boolean;
}

export type ShownContext = Pick<ClaimContext, 'about' | 'assistant'>;

/** The confidence of a sure statement, of a doubtful one, and of words that only hint at something. */
export const STATED = 0.9;
export const MENTIONED = 0.6;
export const HINTED = 0.3;

export type Quoted = Pick<Claim, 'text' | 'context'>;

/** The quotations that make up a claim, in the order in which they were said. */
export const partsOf = ({ text, context }: Quoted): string[] =>
  [context?.about, context?.assistant, text].filter((part) => part !== undefined);

export const fullText = (claim: Quoted): string => (claim.context ? partsOf(claim).join('\n') : claim.text);

/** One statement, made once. Its words never change: an edit is a new claim. */
export interface Claim extends Scope {
  id: string;
  text: string;
  context?: ClaimContext;
  kind: Kind;
  reason?: string;
  confidence: number;
  at: number;
  /** It is from a list that gives no date, so `at` is only when it was imported. */
  undated?: true;
  /** It is from a repository's file. Unless it is pinned, it goes only with a message that calls for it. */
  neverCore?: true;
  /** The import that brought it from one of our own exports, whose memories have been compared with each other. */
  reconciledIn?: string;
  /** An instruction that was said of all chats. */
  standing?: true;
  /** The dates that its words name, if they are certain. */
  period?: Period;
  validUntil?: number;
  /** Absent when the user wrote the claim by hand. */
  source?: Source;
  /** The client whose agent wrote it. It has no source either. */
  agent?: string;
  /** The claim that this one rewrites by hand. */
  edits?: string;
  /** Waits for the user's approval however often it is repeated. */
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
  /** Its words were erased from its chat and kept in the memory, so no new reading may replace it. */
  | { type: 'spare' }
  /** Settles a conflict with an earlier claim: this one replaces it, or both stand. */
  | { type: 'replace' | 'keep-both'; earlier: string };

/** What happened when a memory was offered. `place` is a chat's key or a project's space, or for `sent-to` a site. */
export type Signal = { type: 'used' | 'useful' | 'not-now' } | { type: 'never-here' | 'sent-to'; place: string };

/** A request to forget may mean this claim, so it is not sent until the user says that it does not. */
type Hold = { type: 'hold' | 'release' };

/** Actions made by one gesture share an id, which is what Undo takes back. */
export type Action = (Choice | Signal | Hold) & { id: string; at: number };

export const RELATIONS = ['duplicate', 'complement', 'conflict', 'coexist', 'amends'] as const;
export type Relation = (typeof RELATIONS)[number];

/** How a claim stands to one of its nearest earlier claims. */
export interface Link {
  earlier: string;
  similarity: number;
  relation: Relation | 'unsure';
}

/** `safety` is a sensitive fact that advice could do harm by ignoring, such as an allergy or a medicine. */
export const SENSITIVITIES = ['ordinary', 'sensitive', 'safety'] as const;
export type Sensitivity = (typeof SENSITIVITIES)[number];

/** What the retriever made of a claim. Absent until it has read it. */
export interface Labels {
  topic?: Topic;
  sensitivity?: Sensitivity;
}

export const labelsOf = ({ topic, sensitivity }: Labels = {}): Labels => ({ topic, sensitivity });

/** A claim with what the user did to it and what the model made of it. */
export interface StoredClaim extends Labels {
  claim: Claim;
  actions: Action[];
  /** Absent until the claim has first been compared with its neighbours. */
  links?: Link[];
  /** Its neighbours or the model have changed since `links` was made. */
  stale?: boolean;
  /** The models that judged `links` in another browser. Its neighbours may differ here, but not those verdicts. */
  judgedBy?: string;
  /** Grows with each move. The user's moves count by the clock, and so outrank those that follow a chat. */
  filedAt?: number;
  /** It came by sync from another browser. */
  isSynced?: boolean;
}

/** Format 1 had only the user's moves. */
export const filedAtOf = ({ filedAt, actions }: StoredClaim): number =>
  filedAt ?? Math.max(0, ...actions.flatMap(({ type, at }) => (type === 'move' ? at : [])));
