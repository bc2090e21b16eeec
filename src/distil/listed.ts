import type { Turn } from '../domain/chat';
import type { Kind } from '../domain/claim';
import { BLANK } from '../text/letters';
import { REDACTED } from '../text/secrets';
import type { Distilled } from './statement';
import { dated } from './timing';
import { guessKind, reasonIn } from './wording';

const CONFIDENCE = 0.9;
// An assistant writes of the user in the third person.
const TASTE = /\b(?:prefers|likes|loves|hates|dislikes|enjoys|wants)\b/i;
const DESCRIBES = /^(?:I|my|we|our|the|this|it)\b|^(?:我|这|本|项目)/i;

function kindOf({ text, listed }: Turn): Kind {
  const kind = guessKind(text);
  const isWish = TASTE.test(text) || (listed === 'instructions' && !DESCRIBES.test(text));
  return kind === 'fact' && isWish ? 'preference' : kind;
}

/** A line of an imported list is a statement already, so it is taken whole and commands nothing. */
export function distilListed(turn: Turn): Distilled {
  const { text: words, at } = turn;
  const kind = kindOf(turn);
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
