import { VOCABULARY_FILES } from '../../src/model/files';
import type { Checkpoint } from './checkpoint';
import { bytesOf, pickRows, quantiseRows } from './tensors';
import type { Files } from './write-files';

const KEPT_SCRIPTS =
  /^[\p{sc=Latin}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Common}\p{sc=Inherited}]+$/u;
/** Other scripts are still spelled out, a letter at a time. */
const ONE_CHARACTER = /^▁?.$/u;
const SPECIAL = ['<s>', '<pad>', '</s>', '<unk>', '<mask>'];
/** Seven bits. The eighth would add 7 MB to the zip. */
const WORD_PEAK = 63;

/** No word holds a space, so no text can spell a special token. These names sort first, in the order of their ids. */
const nameOf = (piece: string): string => (SPECIAL.includes(piece) ? ` ${SPECIAL.indexOf(piece)}${piece}` : piece);

/** The pruned pieces, with the word and position tables that both encoders share. */
export function packVocabulary(base: Checkpoint, tokenizerJson: string): Files {
  const all: [piece: string, score: number][] = JSON.parse(tokenizerJson).model.vocab;
  const kept = all
    .map(([piece, score], row) => ({ piece: nameOf(piece), score, row }))
    .filter(({ piece }) => KEPT_SCRIPTS.test(piece) || ONE_CHARACTER.test(piece))
    .toSorted((a, b) => (a.piece < b.piece ? -1 : 1));
  const rows = kept.map(({ row }) => row);
  const words = quantiseRows(pickRows(base.floats('embeddings.word_embeddings.weight'), rows), WORD_PEAK);
  return {
    [VOCABULARY_FILES.pieces]: kept.map(({ piece }) => piece).join('\n'),
    [VOCABULARY_FILES.scores]: bytesOf(Float32Array.from(kept, ({ score }) => score)),
    [VOCABULARY_FILES.words]: bytesOf(words.data),
    [VOCABULARY_FILES.wordScales]: bytesOf(words.scales),
    [VOCABULARY_FILES.positions]: bytesOf(base.floats('embeddings.position_embeddings.weight').data),
  };
}
