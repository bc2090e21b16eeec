// Decides where to cut a message. Both sides of a cut must make sense alone, so that no quotation is a fragment.
import { hasHan } from '../text/language';
import { isPleasantry } from '../text/pleasantries';
import { overlaps, slice, type Range } from '../text/range';
import { roughTokens } from '../text/tokens';
import type { Clause } from './quotable-clauses';
import type { TaggedSpan } from './spans';
import { hasPronoun, isQuestion, namesTheUser } from './word-checks';

/** In tokens. A `short` message is quoted whole, and an `aside` stays with the clause before it. */
const SIZE = { minClause: 2.5, minRequest: 4, aside: 14, short: 50, max: 70 };

/**
 * A word that only joins clauses or fills a pause. Words with a second meaning count only where that meaning is
 * unlikely: "well" before other words, and "as" or "n" before a subject or a cut.
 */
const FILLER = String.raw`(?:(?:and|but|so|also|btw|fyi|(?:plus|oh|ok|okay|well|honestly|anyway)(?=,? \S)|(?:because|co[sz]|since|as|that|n)(?= (?:i|im|we|my|our)\b| $))\b|因为|而且|另外|其实|对了|不过|但是|所以|毕竟|还有|然后)`;
const LEADING_FILLERS = new RegExp(`^[-•*& ]{0,4}(?:${FILLER}[ ,]*){0,4}`, 'i');
const TRAILING_FILLER = new RegExp(`(?:[ ,.:;!，。：；！、(（-]| &| ${FILLER} ?)$`, 'i');
const OPENS_WITH_USER = /^(?:i|im|ive|we|my|our)\b|^[我咱]/i;
const OPENS_REQUEST =
  /^(?:whats?|how|why|which|where|who|any|(?:can|could|should|would|do|does|is|are) (?:i|we|you|u|it|that|this|there)|please|pls|help|give|write|tell|suggest|recommend|need)\b|^(?:帮|请|给我|有没有|有什么|有啥|怎么|如何|能不能|能否|推荐|求|写[个一])/i;
/** A clause that limits when the rest of its sentence is true. */
const CONDITION =
  /^(?:when|whenever|if|unless|until|while|for|in|on|at|as|during|from)\b|^(?:如果|要是|凡是|以后|只要|每次|作为)|时候?$|的话$/i;

/** The spans of a message that may be worth quoting. */
export interface CandidateSpans {
  sure: TaggedSpan[];
  /** These become mentions, unless a sure quotation includes them. */
  possible: TaggedSpan[];
  /** Words that a later clause refers to, such as "peanuts" in "no peanuts! I'm allergic". */
  referents: TaggedSpan[];
}

export interface Quotation extends Range {
  /** The reader's spans in the quotation. */
  spans: TaggedSpan[];
  isSure: boolean;
}

const withoutLeadingFillers = (words: string): string => words.replace(LEADING_FILLERS, '');

function withoutTrailingFillers(words: string): string {
  const shorter = words.replace(TRAILING_FILLER, '');
  return shorter === words ? words : withoutTrailingFillers(shorter);
}

export const opensWithUser = (words: string): boolean => OPENS_WITH_USER.test(withoutLeadingFillers(words));

export const isRequest = (words: string): boolean =>
  isQuestion(words) || OPENS_REQUEST.test(withoutLeadingFillers(words));

/** Whether these words may change the meaning of the next ones, as "I'll be happy when" and "I don't think" do. */
function governsNextWords(words: string, isSpan: boolean): boolean {
  const lastWords = withoutTrailingFillers(words).split(' ').slice(-3);
  return CONDITION.test(lastWords.at(-1)!) || (!isSpan && namesTheUser(lastWords.join(' ')));
}

/** Splits a clause without commas where a sure span begins with its subject, or where a request follows the span. */
function splitAtSpans(text: string, clause: Clause, sure: TaggedSpan[]): Clause[] {
  const cuts = sure
    .flatMap(({ start, end }) => [start, end + Number(text[end] === ' ')])
    .filter((cut) => cut > clause.start && cut < clause.end)
    .filter((cut) => {
      const [before, after] = [text.slice(clause.start, cut), text.slice(cut, clause.end)];
      const followsSpan = sure.some(({ start }) => start < cut && start >= clause.start);
      if (CONDITION.test(before) || (opensWithUser(after) && governsNextWords(before, followsSpan))) return false;
      if (followsSpan && roughTokens(withoutTrailingFillers(before)) < SIZE.minClause) return false;
      // Without a space before it, 我 may be the end of a name.
      if (!followsSpan && hasHan(before.slice(-1))) return false;
      return opensWithUser(after) || (followsSpan && OPENS_REQUEST.test(withoutLeadingFillers(after)));
    });
  const starts = [...new Set([clause.start, ...cuts])];
  return (
    starts
      // A filler between two spans goes with the second one, which drops it.
      .filter((start, i) => i < 2 || withoutTrailingFillers(` ${text.slice(starts[i - 1], start)}`) !== '')
      .map((start, i, all) => ({
        start,
        end: all[i + 1] ?? clause.end,
        follows: i === 0 ? clause.follows : 'sentence',
      }))
  );
}

function trimmed(text: string, range: Range): Range {
  const rest = withoutLeadingFillers(slice(text, range));
  const start = range.end - rest.length;
  return { start, end: start + withoutTrailingFillers(rest).length };
}

/** Drops a last word such as "lol" or "thanks", unless the reader took it for part of the claim. */
function withoutClosingPleasantry(text: string, { start, end }: Range, spans: TaggedSpan[]): Range {
  const word = { start: text.lastIndexOf(' ', end - 1) + 1, end };
  const isExtra = word.start > start && isPleasantry(slice(text, word)) && !spans.some((span) => overlaps(span, word));
  return isExtra ? trimmed(text, { start, end: word.start }) : { start, end };
}

/** A sure span is quoted as narrowly as is safe. Any other span takes the rest of its sentence or short message. */
export function quotationsIn(
  text: string,
  quotable: Clause[],
  { sure, possible, referents }: CandidateSpans,
): Quotation[] {
  const clauses = quotable.flatMap((clause) => splitAtSpans(text, clause, sure));
  const words = clauses.map((clause) => slice(text, clause));
  // A span that runs one word into the next clause does not cover that clause.
  const covers = (spans: TaggedSpan[], i: number): boolean =>
    spans.some(({ start, end }) => {
      const shared = Math.min(end, clauses[i]!.end) - Math.max(start, clauses[i]!.start);
      return shared * 2 >= Math.min(end - start, words[i]!.length);
    });
  const sizeOf = (first: number, last: number): number =>
    roughTokens(text.slice(clauses[first]!.start, clauses[last]!.end));

  const groups: { first: number; last: number; isSure: boolean }[] = [];
  const isTaken = (i: number): boolean => groups.some(({ first, last }) => first <= i && i <= last);
  const needsClauseBefore = (i: number): boolean => {
    const { follows } = clauses[i]!;
    if (!follows) return false;
    if (covers(referents, i - 1)) return true;
    if (follows === 'sentence' && CONDITION.test(words[i - 1]!) && !isRequest(words[i - 1]!)) return true;
    if (opensWithUser(words[i]!)) return false;
    return hasPronoun(words[i]!) || (follows === 'sentence' && covers(possible, i - 1) && !isRequest(words[i - 1]!));
  };
  // A last clause that the reader did not tag is usually the request, unless it qualifies ("but never pork").
  const isClosingRequest = (i: number): boolean =>
    i === clauses.length - 1 &&
    !covers(possible, i) &&
    roughTokens(words[i]!) >= SIZE.minRequest &&
    withoutLeadingFillers(words[i]!) === words[i];
  const belongsToClauseBefore = (i: number): boolean =>
    clauses[i]?.follows === 'sentence' &&
    !isRequest(words[i]!) &&
    !isClosingRequest(i) &&
    (CONDITION.test(words[i - 1]!) ||
      (!opensWithUser(words[i]!) && (covers(possible, i) || roughTokens(words[i]!) <= SIZE.aside)));

  for (const i of clauses.keys()) {
    if (isTaken(i) || !covers(sure, i)) continue;
    const group = { first: i, last: i, isSure: true };
    while (needsClauseBefore(group.first)) {
      const neighbour = isTaken(group.first - 1) ? groups.at(-1) : undefined;
      const first = neighbour?.first ?? group.first - 1;
      if (sizeOf(first, i) > SIZE.short) break;
      if (neighbour) groups.pop();
      group.first = first;
    }
    while (belongsToClauseBefore(group.last + 1) && sizeOf(group.first, group.last + 1) <= SIZE.short) group.last++;
    groups.push(group);
  }

  const isShort = roughTokens(text) <= SIZE.short;
  const continuesClauseBefore = (i: number): boolean =>
    clauses[i]?.follows === 'sentence' || (clauses[i]?.follows === 'paragraph' && (isShort || hasPronoun(words[i]!)));
  for (const i of clauses.keys()) {
    if (isTaken(i) || !covers(possible, i)) continue;
    let [first, last] = [i, i];
    while (continuesClauseBefore(first) && !isTaken(first - 1) && sizeOf(first - 1, last) <= SIZE.max) first--;
    while (continuesClauseBefore(last + 1) && !isTaken(last + 1) && sizeOf(first, last + 1) <= SIZE.max) last++;
    groups.push({ first, last, isSure: false });
  }

  return groups
    .toSorted((a, b) => a.first - b.first)
    .map(({ first, last, isSure }) => {
      const whole = trimmed(text, { start: clauses[first]!.start, end: clauses[last]!.end });
      const range = isSure ? withoutClosingPleasantry(text, whole, [...sure, ...possible]) : whole;
      const spans = isSure ? [...sure, ...possible.filter(({ tag }) => tag === 'accept')] : possible;
      return { ...range, isSure, spans: spans.filter((span) => overlaps(span, range)) };
    })
    .filter(({ spans }) => spans.length > 0);
}
