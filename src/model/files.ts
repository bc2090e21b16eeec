import type { Device } from './runner';

/** In `models/`. */
export const VOCABULARY_FILES = {
  pieces: 'pieces.txt',
  scores: 'piece-scores.bin',
  words: 'words.bin',
  wordScales: 'word-scales.bin',
  positions: 'positions.bin',
};

/** In `models/<encoder>/`, beside a `<device>.onnx` for each device. */
export const WEIGHTS_FILE = 'weights.bin';

/** In `ort/`. The build that can drive WebGPU is twice the size, so the CPU keeps the plain one. */
export const ORT_BUILDS: Record<Device, string> = {
  cpu: 'ort-wasm-simd-threaded',
  webgpu: 'ort-wasm-simd-threaded.asyncify',
};
