import { zipObject } from 'es-toolkit';
import type { Turn } from '../domain/chat';
import { MENTIONED, STATED, type Kind } from '../domain/claim';
import { BLANK } from '../text/letters';
import { REDACTED } from '../text/secrets';
import type { Distilled } from './claim-draft';
import { opensWithUser } from './quotations';
import { timingOf } from './timing';
import { guessKind, reasonIn } from './word-checks';

/** An assistant writes about the user in the third person: "Prefers tea" is read as "I Prefer tea". */
const inFirstPerson = (text: string): string => `I ${text.replace(/(?<=\w)s\b/g, '')}`;

function kindOf(text: string, { listed }: Turn): Kind {
  const kind = guessKind(text);
  const isPreference =
    guessKind(inFirstPerson(text)) === 'preference' || (listed === 'instructions' && !opensWithUser(text));
  return kind === 'fact' && isPreference ? 'preference' : kind;
}

/** A line of an imported list becomes one claim as it is. It is never treated as a request to forget. */
export function distilListed(turn: Turn): Distilled {
  const { text: quote, at, line } = turn;
  const { quotes = [], isMention, undated, neverCore } = line ?? {};
  const lines = quote.split('\n');
  const words = lines.slice(quotes.length).join('\n');
  const kind = line?.kind ?? kindOf(words, turn);
  const draft = {
    text: words,
    // "Next week" means nothing if the date of the line is unknown.
    ...(undated ? {} : timingOf(words, at)),
    ...(line?.exported && { validUntil: line.exported.validUntil }),
    kind,
    reason: kind === 'decision' ? reasonIn(words) : undefined,
    confidence: isMention ? MENTIONED : STATED,
    range: { start: 0, end: quote.length },
    context: quotes.length > 0 ? zipObject(quotes, lines) : undefined,
    undated,
    neverCore,
  };
  const isIntact = words !== '' && !quote.includes(REDACTED) && !quote.includes(BLANK);
  return { drafts: isIntact ? [draft] : [], requests: [] };
}
