import { free } from '../domain/free';
import { WEIGHTS_FILES, type ModelFiles } from './files';
import type { Encoder } from './runner';

/** Adds or subtracts byte by byte, in place. Bytes wrap around, so one undoes the other exactly. */
export function combineBytes(target: Uint8Array, other: Uint8Array, sign: 1 | -1): void {
  const length = Math.min(target.length, other.length);
  for (let i = 0; i < length; i++) target[i]! += sign * other[i]!;
}

export async function loadWeights(encoder: Encoder, files: ModelFiles): Promise<ArrayBuffer> {
  const read = files.readTemporary ?? files.read;
  if (encoder === 'retriever') return read(WEIGHTS_FILES.retriever);
  const [reader, retriever] = await Promise.all([read(WEIGHTS_FILES.reader), read(WEIGHTS_FILES.retriever)]);
  combineBytes(new Uint8Array(reader), new Uint8Array(retriever), 1);
  free(retriever);
  return reader;
}
