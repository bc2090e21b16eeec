import { lowerBound } from '../domain/sorted';

/** A unigram vocabulary, with the log probability of each piece. It is sorted, and a piece's place is its id. */
export interface Pieces {
  pieces: string[];
  scores: Float32Array;
}

export interface Cut {
  id: number;
  start: number;
  end: number;
}

export const SPECIAL_IDS = { start: 0, end: 2, unknown: 3 };

const UNKNOWN_SCORE = -30;

/**
 * Returns a function that cuts a word into its likeliest pieces. The tokenizer of transformers.js gives the same
 * pieces but no offsets, and its trie costs half a second and 75 MB at every start.
 */
export function createUnigram({ pieces, scores: pieceScores }: Pieces): (word: string) => Cut[] {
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
      for (let [end, id] = [start + 1, 0]; end <= word.length; end++) {
        const opening = word.slice(start, end);
        id = lowerBound(pieces, opening, id);
        if (!pieces[id]?.startsWith(opening)) break;
        if (pieces[id] === opening) offer({ id, start, end }, pieceScores[id]!);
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
