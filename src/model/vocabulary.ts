import { VOCABULARY_FILES } from './files';
import { createTokenizer, type Tokenizer } from './tokenizer';

/** The tables stay outside the graphs, so that one copy serves both encoders on every device. */
export interface Vocabulary {
  tokenizer: Tokenizer;
  width: number;
  /** Writes a word's row plus its position's row into `target` at `offset`. */
  lookUp(id: number, position: number, target: Float32Array, offset: number): void;
}

export async function loadVocabulary(read: (name: string) => Promise<ArrayBuffer>): Promise<Vocabulary> {
  const [pieces, scores, words, scales, positions] = await Promise.all([
    read(VOCABULARY_FILES.pieces).then((bytes) => new TextDecoder().decode(bytes).split('\n')),
    read(VOCABULARY_FILES.scores).then((bytes) => new Float32Array(bytes)),
    read(VOCABULARY_FILES.words).then((bytes) => new Int8Array(bytes)),
    read(VOCABULARY_FILES.wordScales).then((bytes) => new Float32Array(bytes)),
    read(VOCABULARY_FILES.positions).then((bytes) => new Float32Array(bytes)),
  ]);
  const width = words.length / scales.length;
  return {
    tokenizer: createTokenizer({ pieces, scores }),
    width,
    lookUp(id, position, target, offset) {
      const scale = scales[id]!;
      for (let i = 0; i < width; i++)
        target[offset + i] = words[id * width + i]! * scale + positions[position * width + i]!;
    },
  };
}
