import { VOCABULARY_FILES } from '../../src/model/files';
import type { Pieces } from '../../src/model/unigram';
import type { Checkpoint } from './checkpoint';
import { bytesOf, pickRows, quantiseRows } from './tensors';
import type { Files } from './write-files';

const KEPT_SCRIPTS =
  /^[\p{sc=Latin}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Common}\p{sc=Inherited}]+$/u;
/** Other scripts are still spelled out, a letter at a time. */
const ONE_CHARACTER = /^▁?.$/u;
const SPECIAL = /^<(s|\/s|pad|unk|mask)>$/;
/** Seven bits. The eighth would add 7 MB to the zip. */
const WORD_PEAK = 63;

/** The pruned pieces, with the word and position tables that both encoders share. */
export function packVocabulary(base: Checkpoint, tokenizerJson: string): Files {
  const all: Pieces = JSON.parse(tokenizerJson).model.vocab;
  const kept = all.flatMap(([piece], id) => (KEPT_SCRIPTS.test(piece) || ONE_CHARACTER.test(piece) ? [id] : []));
  const pieces: Pieces = kept.map((id) => {
    const [piece, score] = all[id]!;
    // No word holds a space, so no text can spell a special token. The scores were 32-bit floats to begin with.
    return [SPECIAL.test(piece) ? ` ${piece}` : piece, Number(score.toPrecision(8))];
  });
  const words = quantiseRows(pickRows(base.floats('embeddings.word_embeddings.weight'), kept), WORD_PEAK);
  return {
    [VOCABULARY_FILES.pieces]: JSON.stringify(pieces),
    [VOCABULARY_FILES.words]: bytesOf(words.data),
    [VOCABULARY_FILES.wordScales]: bytesOf(words.scales),
    [VOCABULARY_FILES.positions]: bytesOf(base.floats('embeddings.position_embeddings.weight').data),
  };
}
