import type { Device, Encoder } from './runner';

/** Reads a file in `models/`. */
export type ReadFile = (name: string) => Promise<ArrayBuffer>;

export interface ModelFiles {
  /** The path of `models/`, from which transformers.js reads the graphs. */
  folder: string;
  read: ReadFile;
  /** For a large file that is freed once it has been used. The default is `read`. */
  readTemporary?: ReadFile;
}

export const VOCABULARY_FILES = {
  pieces: 'pieces.txt',
  scores: 'piece-scores.bin',
};

/** Both encoders were tuned from one base, so the reader is stored as its difference from the retriever, which zips better. */
export const WEIGHTS_FILES: Record<Encoder, string> = {
  retriever: 'retriever/weights.bin',
  reader: 'reader/difference.bin',
};

/** The name by which an encoder's graphs refer to its weights. */
export const EXTERNAL_DATA_NAME = 'weights.bin';

/** In `ort/`. The build that can drive WebGPU is twice the size, so the CPU keeps the plain one. */
export const ORT_BUILDS: Record<Device, string> = {
  cpu: 'ort-wasm-simd-threaded',
  webgpu: 'ort-wasm-simd-threaded.asyncify',
};
