import { zipObject } from 'es-toolkit';
import type { Turn } from '../domain/chat';
import { MENTIONED, STATED, type Kind } from '../domain/claim';
import { BLANK } from '../text/letters';
import { REDACTED } from '../text/secrets';
import type { Distilled } from './claim-draft';
import { dated } from './timing';
import { guessKind, reasonIn } from './wording';

// An assistant writes of the user in the third person.
const TASTE = /\b(?:prefers|likes|loves|hates|dislikes|enjoys|wants)\b/i;
const DESCRIBES = /^(?:I|my|we|our|the|this|it)\b|^(?:我|这|本|项目)/i;

function kindOf(text: string, { listed }: Turn): Kind {
  const kind = guessKind(text);
  const isWish = TASTE.test(text) || (listed === 'instructions' && !DESCRIBES.test(text));
  return kind === 'fact' && isWish ? 'preference' : kind;
}

/** A line of an imported list is a statement already, so it is taken whole and commands nothing. */
export function distilListed(turn: Turn): Distilled {
  const { text: quote, at, line } = turn;
  const { quotes = [], isMention, undated, neverCore } = line ?? {};
  const lines = quote.split('\n');
  const words = lines.slice(quotes.length).join('\n');
  const kind = line?.kind ?? kindOf(words, turn);
  const statement = {
    text: words,
    // Without a date, nobody knows what "next week" meant.
    ...(undated ? {} : dated(words, at)),
    ...(line?.exported && { validUntil: line.exported.validUntil }),
    kind,
    reason: kind === 'decision' ? reasonIn(words) : undefined,
    confidence: isMention ? MENTIONED : STATED,
    range: { start: 0, end: quote.length },
    context: quotes.length > 0 ? zipObject(quotes, lines) : undefined,
    undated,
    neverCore,
  };
  const isWhole = words !== '' && !quote.includes(REDACTED) && !quote.includes(BLANK);
  return { statements: isWhole ? [statement] : [], requests: [] };
}
