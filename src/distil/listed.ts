import type { Distilled } from './distil';
import { BLANK } from '../text/letters';
import { REDACTED } from '../text/secrets';
import { dated } from './timing';
import { guessKind, reasonIn } from './wording';

const CONFIDENCE = 0.9;

/** A line of an imported list is a statement already, so it is taken whole and commands nothing. */
export function distilListed({ text: words, at }: { text: string; at: number }): Distilled {
  const kind = guessKind(words);
  const statement = {
    ...dated(words, at),
    kind,
    reason: kind === 'decision' ? reasonIn(words) : undefined,
    confidence: CONFIDENCE,
    range: { start: 0, end: words.length },
  };
  const isWhole = words !== '' && !words.includes(REDACTED) && !words.includes(BLANK);
  return { statements: isWhole ? [statement] : [], offRecord: false, forget: [] };
}
