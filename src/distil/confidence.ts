// How far to believe a span: the reader's own chance, less what is known to mislead it.
import { MENTIONED, STATED } from '../domain/claim';
import { hasHan } from '../text/language';
import { opensWithPronoun } from './references';
import type { Span } from './spans';

/** Above the first a statement is kept, and above the second it waits for review. */
const SURE = 0.63;
const WORTH_ASKING = 0.39;

const NAMES_THE_USER = /\b(?:i|my|we|our|me|us|here|you|always|never)\b|[我咱]|本人|以后/i;
const DANGLES = /\b(?:like that|those|that one)\b|^it['’]?s\b|^not\b|那玩意|那个|这儿|那儿/i;
const PLAYS_A_PART =
  /role.?play|pretend|\byou(?:['’]re| are| be| play) (?:the|an?|my)\b|in character|\bmock (?!the)|\bI(?:['’]ll| will) (?:send|paste|give) you\b|扮演|假装|你演|你是一[个位名]|我会[发贴]/i;
// A span that opens in mid-clause, and not with its subject, is a piece of some longer thought.
const IN_MID_CLAUSE =
  /[a-z](?<!\b(?:and|but|so|that|since|because|cos|as|though|also|btw|remember|please|fyi|ok|just)) $/i;
const OPENS_WITH_USER = /^(?:I|we)\b/i;
const ONLY_A_PHRASE =
  /^(?:in|on|at|of|to|from|with|without)\b(?!.*(?:,|\b(?:I|we|is|are|use|always|never)\b))|\b(?:the|an?|of|to|for|with|which|or|my|since)$/i;
const PASSING_INTEREST =
  /\binterested in\b|\b(?:like|love) the (?:\w+ )?idea\b|\bI['’]ll (?:definitely )?(?:try|check|consider|look)\b/i;

export interface Circumstances {
  /** The message, what the user said just before it, and how they opened the chat. */
  said: string;
  /** The message up to the span. */
  lead: string;
  messageLength: number;
  /** The message asks that something be remembered. */
  wasAskedFor: boolean;
}

function doubtsAbout(text: string, { tag }: Span, { said, lead, messageLength }: Circumstances): number {
  const isChinese = hasHan(text);
  const doubts: [boolean, number][] = [
    // Chinese drops its subjects far more freely.
    [tag === 'fact' && !NAMES_THE_USER.test(text), isChinese ? 0.15 : 0.3],
    [DANGLES.test(text), 0.3],
    [!isChinese && text.split(' ').length < 3 && !/^I\b/.test(text), 0.3],
    [!isChinese && IN_MID_CLAUSE.test(lead.slice(-20)) && !OPENS_WITH_USER.test(text), 0.3],
    [ONLY_A_PHRASE.test(text), 0.2],
    [PASSING_INTEREST.test(text), 0.25],
    [PLAYS_A_PART.test(said), 0.3],
    // Long messages are mostly tasks and pastes.
    [messageLength > (isChinese ? 280 : 700), 0.2],
  ];
  return doubts.reduce((sum, [applies, cost]) => sum + (applies ? cost : 0), 0);
}

/** Undefined when the statement is not even worth asking about. */
export function confidenceIn(text: string, span: Span, circumstances: Circumstances): number | undefined {
  // An acceptance has already had to name an option.
  const support = (circumstances.wasAskedFor ? 0.1 : 0) + (span.tag === 'accept' ? 0.2 : 0);
  const belief = span.chance + support - doubtsAbout(text, span, circumstances);
  if (belief < WORTH_ASKING) return undefined;
  return belief >= SURE && span.tag !== 'tentative' && !opensWithPronoun(text) ? STATED : MENTIONED;
}
