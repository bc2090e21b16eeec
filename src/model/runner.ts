export const ENCODERS = ['retriever', 'reader'] as const;
export type Encoder = (typeof ENCODERS)[number];

export const DEVICES = ['cpu', 'webgpu'] as const;
export type Device = (typeof DEVICES)[number];

/** `rows` sequences, each padded to `tokens`. */
export interface Batch {
  rows: number;
  tokens: number;
  embeddings: Float32Array;
  types: Int32Array;
  mask: Float32Array;
}

interface OutputNames {
  retriever: 'vector' | 'topic' | 'bar';
  reader: 'tags' | 'begins' | 'relation';
}

export type Outputs<E extends Encoder> = Record<OutputNames[E], Float32Array>;

/** Runs an encoder on some device, loading it on first use. */
export type Runner = <E extends Encoder>(encoder: E, batch: Batch) => Promise<Outputs<E>>;
