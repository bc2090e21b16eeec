import { normalise, type Span } from './normalise';
import { createUnigram, type Pieces } from './unigram';

export interface Token {
  id: number;
  /** Absent for a line break. */
  span?: Span;
}

/** Both methods read only as much text as `count` tokens can cover. */
export interface Tokenizer {
  first(text: string, count: number): Token[];
  last(text: string, count: number): Token[];
}

const WORD_START = '▁';
/** In UTF-16 code units. */
const LONGEST_PIECE = 16;

export function createTokenizer(pieces: Pieces): Tokenizer {
  const cutWord = createUnigram(pieces);

  function tokenise(original: string, offset: number): Token[] {
    const { text, sources } = normalise(original, offset);
    return [...text.matchAll(/([^ ])[^ ]*/gu)].flatMap(({ 0: word, 1: initial = '', index }) =>
      cutWord(WORD_START + word).map(({ id, start, end }) => {
        // A word-start mark that stands alone shares the word's first character, as it does in training.
        const first = sources[index + Math.max(start - WORD_START.length, 0)];
        const last = sources[index + Math.max(end - WORD_START.length, initial.length) - 1];
        return { id, span: first && last && { start: first.start, end: last.end } };
      }),
    );
  }

  return {
    first: (text, count) => tokenise(text.slice(0, count * LONGEST_PIECE), 0).slice(0, count),
    last(text, count) {
      const offset = Math.max(0, text.length - count * LONGEST_PIECE);
      return tokenise(text.slice(offset), offset).slice(-count);
    },
  };
}
