import type { Relation, Sensitivity } from './claim';
import type { Topic } from './topic';

/** In the order of the reader's tag head. `training/text/README.md` says what each marks. */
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

/** What a message may ask to see as a whole. */
export const VIEWS = ['profile', 'subject', 'period'] as const;
export type View = (typeof VIEWS)[number];

export interface Embedding {
  /** Unit length. */
  vector: Float32Array;
  /** As a memory: what it is about. */
  topic: Topic;
  sensitivity: Sensitivity;
  /** As a message: the similarity that a memory must beat to be likelier to help than no memory at all. */
  bar: number;
  /** As a message: the view that it asks for, if it is not after a match. */
  view?: View;
}

/** A user's message, with what was said just before it. */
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

/** `live` has a user waiting, and goes ahead of `bulk`. */
export type Urgency = 'live' | 'bulk';

export interface Model {
  /** Each changes with its weights. What an older version derived is made again. */
  readonly versions: { retriever: string; reader: string };
  embed(texts: string[], urgency: Urgency): Promise<Embedding[]>;
  read(passages: Passage[]): Promise<Reading[]>;
  relate(pairs: [earlier: string, later: string][]): Promise<Record<Relation, number>[]>;
}

export interface ModelStatus {
  state: 'asleep' | 'loading' | 'ready' | 'failed';
  backend?: 'wasm' | 'webgpu';
  threads?: number;
}
