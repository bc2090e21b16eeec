/** A unigram vocabulary: each piece with its log probability. A piece's place is its id. */
export type Pieces = [piece: string, score: number][];

export interface Cut {
  id: number;
  start: number;
  end: number;
}

export const SPECIAL_IDS = { start: 0, end: 2, unknown: 3 };

/** In UTF-16 code units. */
export const LONGEST_PIECE = 16;
const UNKNOWN_SCORE = -30;

/**
 * Returns a function that cuts a word into its likeliest pieces. The tokenizer of transformers.js gives the same
 * pieces but no offsets, and its trie costs half a second and 75 MB at every start.
 */
export function createUnigram(pieces: Pieces): (word: string) => Cut[] {
  const ids = new Map<string, number>();
  pieces.forEach(([piece], id) => ids.set(piece, id));

  return (word) => {
    // By offset: the score of the best way to get there, and that way's last cut.
    const scores = new Float64Array(word.length + 1).fill(-Infinity, 1);
    const lastCuts: Cut[] = [];
    const offer = (cut: Cut, score: number): void => {
      if (scores[cut.start]! + score <= scores[cut.end]!) return;
      scores[cut.end] = scores[cut.start]! + score;
      lastCuts[cut.end] = cut;
    };

    let start = 0;
    for (const character of word) {
      for (let end = start + 1; end <= Math.min(word.length, start + LONGEST_PIECE); end++) {
        const id = ids.get(word.slice(start, end));
        if (id !== undefined) offer({ id, start, end }, pieces[id]![1]);
      }
      offer({ id: SPECIAL_IDS.unknown, start, end: start + character.length }, UNKNOWN_SCORE);
      start += character.length;
    }
    return traceBack(lastCuts, word.length);
  };
}

/** Unknown characters in a row become one piece. */
function traceBack(lastCuts: Cut[], length: number): Cut[] {
  const cuts: Cut[] = [];
  for (let cut = lastCuts[length]; cut; cut = lastCuts[cut.start]) {
    const next = cuts.at(-1);
    if (cut.id === SPECIAL_IDS.unknown && next?.id === SPECIAL_IDS.unknown) next.start = cut.start;
    else cuts.push(cut);
  }
  return cuts.toReversed();
}
