import { loadEmbeddingTable, type EmbeddingTable } from './embedding-table';
import { VOCABULARY_FILES as FILES, type ReadFile } from './files';
import { createTokenizer, type Tokenizer } from './tokenizer';

/** The tables stay outside the graphs, so that one copy serves both encoders on every device. */
export interface Vocabulary {
  tokenizer: Tokenizer;
  words: EmbeddingTable;
  positions: EmbeddingTable;
}

export async function loadVocabulary(read: ReadFile): Promise<Vocabulary> {
  const [pieces, scores, words, positions] = await Promise.all([
    read(FILES.pieces).then((bytes) => new TextDecoder().decode(bytes).split('\n')),
    read(FILES.scores).then((bytes) => new Float32Array(bytes)),
    loadEmbeddingTable('words', read),
    loadEmbeddingTable('positions', read),
  ]);
  return { tokenizer: createTokenizer({ pieces, scores }), words, positions };
}
