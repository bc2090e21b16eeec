import { PreTrainedTokenizer } from '@huggingface/transformers';
import { normalise, type Span } from './normalise';

/** A unigram vocabulary: each piece with its log probability. A piece's place is its id. */
export type Pieces = [piece: string, score: number][];

export const SPECIAL_IDS = { start: 0, end: 2, unknown: 3 };

export interface Token {
  id: number;
  /** Absent for a line break. */
  span?: Span;
}

export interface Tokenizer {
  first(text: string, count: number): Token[];
  last(text: string, count: number): Token[];
}

const WORD_START = '▁';
const LONGEST_PIECE = 16;

export function createTokenizer(pieces: Pieces): Tokenizer {
  // transformers.js gives no offsets. Left with nothing to do but cut one word, it returns pieces that add up to it.
  const unigram = new PreTrainedTokenizer(
    {
      model: { type: 'Unigram', vocab: pieces, unk_id: SPECIAL_IDS.unknown },
      added_tokens: [],
      normalizer: null,
      pre_tokenizer: null,
      post_processor: null,
      decoder: null,
    },
    {},
  );

  function tokenise(original: string, offset: number): Token[] {
    const { text, sources } = normalise(original, offset);
    const tokens: Token[] = [];
    for (const { 0: word, index } of text.matchAll(/[^ ]+/g)) {
      let end = index - WORD_START.length;
      for (const piece of unigram.tokenize(WORD_START + word)) {
        // A word-start mark that stands alone shares the word's first character, as it does in training.
        const first = sources[Math.max(end, index)];
        end += piece.length;
        const last = sources[Math.max(end - 1, word.codePointAt(0)! > 0xffff ? index + 1 : index)];
        const id = unigram.convert_tokens_to_ids(piece) ?? SPECIAL_IDS.unknown;
        tokens.push({ id, span: first && last && { start: first.start, end: last.end } });
      }
    }
    return tokens;
  }

  return {
    first: (text, count) => tokenise(text.slice(0, count * LONGEST_PIECE), 0).slice(0, count),
    last(text, count) {
      const offset = Math.max(0, text.length - count * LONGEST_PIECE);
      return tokenise(text.slice(offset), offset).slice(-count);
    },
  };
}
