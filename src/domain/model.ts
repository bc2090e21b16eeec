import type { Relation, Sensitivity } from './claim';
import type { Topic } from './topic';

/** In the order of the reader's tag head. `training/text/README.md` explains each tag. */
export const TAGS = [
  'none',
  'fact',
  'preference',
  'decision',
  'tentative',
  'accept',
  'referent',
  'remember',
  'forget',
  'offRecord',
  'implied',
  'standing',
] as const;
export type Tag = (typeof TAGS)[number];

/** The overviews that a message can ask for. */
export const VIEWS = ['profile', 'subject', 'period'] as const;
export type View = (typeof VIEWS)[number];

export interface Embedding {
  /** Unit length. */
  vector: Float32Array;
  /** For a memory: its topic. */
  topic: Topic;
  sensitivity: Sensitivity;
  /** For a message: the similarity above which a memory is more likely to help than sending nothing. */
  bar: number;
  /** For a message: the overview that it asks for, if any. */
  view?: View;
}

/** A user's message, with the text that came just before it. */
export interface Passage {
  context: string;
  text: string;
}

export interface TaggedToken {
  /** UTF-16 offsets into the context or the text. */
  start: number;
  end: number;
  /** A probability for each of `TAGS`. */
  tags: number[];
  /** The probability that a marked span begins here. */
  begins: number;
}

export type Reading = Record<keyof Passage, TaggedToken[]>;

/** `live` means that the user is waiting. It runs before `bulk`. */
export type Urgency = 'live' | 'bulk';

export interface Model {
  /** A version changes with the model's weights. Results from an older version are then recomputed. */
  readonly versions: { retriever: string; reader: string };
  embed(texts: string[], urgency: Urgency): Promise<Embedding[]>;
  read(passages: Passage[]): Promise<Reading[]>;
  relate(pairs: [earlier: string, later: string][]): Promise<Record<Relation, number>[]>;
  /** Whether bulk work on many texts now takes hardly longer than on one, as it does on a GPU. */
  prefersLargeBatches?(): boolean;
}

export interface ModelStatus {
  state: 'asleep' | 'loading' | 'ready' | 'failed';
  backend?: 'wasm' | 'webgpu';
  threads?: number;
}
