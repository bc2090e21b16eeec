import { range } from 'es-toolkit';
import type { Level } from '../../src/model/embedding-table';
import { VOCABULARY_FILES } from '../../src/model/files';
import type { Checkpoint } from './checkpoint';
import { packTable } from './pack-table';
import { bytesOf, rowOf } from './tensors';
import type { Files } from './write-files';

const KEPT_SCRIPTS =
  /^[\p{sc=Latin}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Common}\p{sc=Inherited}]+$/u;
/** Other scripts are still spelled out, a letter at a time. */
const ONE_CHARACTER = /^▁?.$/u;
const SPECIAL = ['<s>', '<pad>', '</s>', '<unk>', '<mask>'];
const ENGLISH_OR_CHINESE = /^▁?[ -~\p{sc=Han}]*$/u;

/** No word holds a space, so no text can spell a special token. These names sort first, in the order of their ids. */
const nameOf = (piece: string): string => (SPECIAL.includes(piece) ? ` ${SPECIAL.indexOf(piece)}${piece}` : piece);

/** The pruned pieces, with the word and position tables that both encoders share. */
export function packVocabulary(base: Checkpoint, tokenizerJson: string, commonPieces: string[]): Files {
  const all: [piece: string, score: number][] = JSON.parse(tokenizerJson).model.vocab;
  const kept = all
    .map(([piece, score], row) => ({ piece: nameOf(piece), score, row }))
    .filter(({ piece }) => KEPT_SCRIPTS.test(piece) || ONE_CHARACTER.test(piece))
    .toSorted((a, b) => (a.piece < b.piece ? -1 : 1));
  const common = new Set([...commonPieces, ...SPECIAL.map(nameOf)]);
  // The common pieces are about 95% of the tokens in real chats.
  const levelOf = (piece: string): Level => (common.has(piece) ? 0 : ENGLISH_OR_CHINESE.test(piece) ? 1 : 2);
  const words = base.floats('embeddings.word_embeddings.weight');
  const positions = base.floats('embeddings.position_embeddings.weight');
  return {
    [VOCABULARY_FILES.pieces]: kept.map(({ piece }) => piece).join('\n'),
    [VOCABULARY_FILES.scores]: bytesOf(Float32Array.from(kept, ({ score }) => score)),
    ...packTable(
      'words',
      kept.map(({ piece, row }) => ({ values: rowOf(words, row), level: levelOf(piece) })),
    ),
    ...packTable(
      'positions',
      range(positions.shape[0]!).map((row) => ({ values: rowOf(positions, row), level: 0 })),
    ),
  };
}
