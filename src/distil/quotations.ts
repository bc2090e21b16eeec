// Where to cut a message. A cut is made only where both sides stand alone, so a quotation is never a fragment.
import { hasHan } from '../text/language';
import { overlaps, slice, type Range } from '../text/range';
import type { Clause } from './own-clauses';
import { roughTokens } from './prose';
import type { Span } from './spans';
import { hasPronoun, isQuestion } from './wording';

/** In tokens. A `short` message is quoted whole, and an `aside` stays with the statement before it. */
const SIZE = { aside: 14, short: 50, most: 70 };

const FILLERS = String.raw`(?:(?:and|but|so|also|plus|btw|fyi|oh|ok|okay|well|honestly|anyway|(?:because|cos|since|as|that)(?= (?:i|im|we|my|our)\b))\b[ ,]*|因为|而且|另外|其实|对了|不过|但是|所以|毕竟|还有){0,4}`;
const LEADING_FILLERS = new RegExp(`^[-•* ]{0,4}${FILLERS}`, 'i');
const TRAILING_FILLERS =
  /(?:[ ,.:;!，。：；！、(（-]|\b(?:and|but|so|also|because|cos|since|as|that|btw|lol)\b){1,12}$/i;
const OPENS_WITH_USER = /^(?:i|im|ive|we|my|our)\b|^[我咱]/i;
const OPENS_REQUEST =
  /^(?:whats?|how|why|which|where|who|any|(?:can|could|should|would|do|does|is|are) (?:i|we|you|u|it|that|this|there)|please|pls|help|give|write|tell|suggest|recommend|need)\b|^(?:帮|请|给我|有没有|有什么|有啥|怎么|如何|能不能|能否|推荐|求|写[个一])/i;
/** A question without its mark: a clause that opens with an auxiliary verb, or holds a question word. */
const ASKS =
  /^(?:will|would|should|could|does|did|do|is|are)\b(?! not\b)|(?<![没不])(?:什么|啥|怎么|哪|多少|多久|如何|咋)(?![都也怕])/i;
/** Words under which the rest of the sentence is no plain statement. */
const CONDITION =
  /^(?:when|whenever|if|unless|until|while|for|in|on|at|as|during|from)\b|^(?:如果|要是|凡是|以后|只要|每次|作为)|时候?$|的话$/i;
const GOVERNS_NEXT_WORDS =
  /(?:\b(?:if|when|unless|whether|not|never|thought|wish|said)|n['’]?t)\b(?: \S+){0,2} ?$|[不没是和跟给让的对比].?$/i;

export interface Notice {
  sure: Span[];
  noticed: Span[];
  /** Words of the message that a later statement in it needs, as in "no peanuts! I'm allergic". */
  leanedOn: Span[];
}

export interface Quotation extends Range {
  /** The reader's spans in it. */
  spans: Span[];
  isSure: boolean;
}

const withoutFillers = (words: string): string => words.replace(LEADING_FILLERS, '');

export const opensWithUser = (words: string): boolean => OPENS_WITH_USER.test(withoutFillers(words));

export const isRequest = (words: string): boolean => isQuestion(words) || OPENS_REQUEST.test(withoutFillers(words));

/** A run-on has no commas. There a sure span may still begin with its subject, or end where a request begins. */
function splitAtSpans(text: string, clause: Clause, sure: Span[]): Clause[] {
  const cuts = sure
    .flatMap(({ start, end }) => [start, end + Number(text[end] === ' ')])
    .filter((cut) => cut > clause.start && cut < clause.end)
    .filter((cut) => {
      const [before, after] = [text.slice(clause.start, cut), text.slice(cut, clause.end)];
      const endsSpan = sure.some(({ start }) => start < cut && start >= clause.start);
      if (GOVERNS_NEXT_WORDS.test(before.slice(-40)) || CONDITION.test(before)) return false;
      if (endsSpan && roughTokens(before.replace(TRAILING_FILLERS, '')) < 2.5) return false;
      // Without a gap, 我 may be the end of a name.
      if (!endsSpan && hasHan(before.slice(-1))) return false;
      // "My son" may as well be the object of the words before it.
      const isJoined = TRAILING_FILLERS.test(before.trimEnd()) || withoutFillers(after) !== after;
      if (/^(?:my|our)\b|^我[的家]/i.test(withoutFillers(after))) return isJoined;
      return opensWithUser(after) || (endsSpan && OPENS_REQUEST.test(withoutFillers(after)));
    });
  const starts = [...new Set([clause.start, ...cuts])];
  return starts.map((start, i) => ({
    start,
    end: starts[i + 1] ?? clause.end,
    follows: i === 0 ? clause.follows : 'sentence',
  }));
}

function trimmed(text: string, range: Range): Range {
  const rest = withoutFillers(slice(text, range));
  const start = range.end - rest.length;
  return { start, end: start + rest.replace(TRAILING_FILLERS, '').length };
}

/** Sure spans are cut out as narrowly as is safe. Other spans take all that is left of their sentence or short message. */
export function quotationsIn(text: string, own: Clause[], { sure, noticed, leanedOn }: Notice): Quotation[] {
  const clauses = own.flatMap((clause) => splitAtSpans(text, clause, sure));
  const words = clauses.map((clause) => slice(text, clause));
  // A span that spills a word into the next clause says nothing of that clause.
  const covers = (spans: Span[], i: number): boolean =>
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
    if (covers(leanedOn, i - 1)) return true;
    if (follows === 'sentence' && CONDITION.test(words[i - 1]!) && !isRequest(words[i - 1]!)) return true;
    if (opensWithUser(words[i]!)) return false;
    return hasPronoun(words[i]!) || (follows === 'sentence' && covers(noticed, i - 1) && !isRequest(words[i - 1]!));
  };
  const belongsToClauseBefore = (i: number): boolean =>
    clauses[i]?.follows === 'sentence' &&
    !isRequest(words[i]!) &&
    (covers(noticed, i) || !ASKS.test(withoutFillers(words[i]!))) &&
    (CONDITION.test(words[i - 1]!) ||
      (!opensWithUser(words[i]!) && (covers(noticed, i) || roughTokens(words[i]!) <= SIZE.aside)));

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
  const areJoined = (i: number): boolean =>
    clauses[i]?.follows === 'sentence' || (clauses[i]?.follows === 'paragraph' && (isShort || hasPronoun(words[i]!)));
  for (const i of clauses.keys()) {
    if (isTaken(i) || !covers(noticed, i)) continue;
    let [first, last] = [i, i];
    while (areJoined(first) && !isTaken(first - 1) && sizeOf(first - 1, last) <= SIZE.most) first--;
    while (areJoined(last + 1) && !isTaken(last + 1) && sizeOf(first, last + 1) <= SIZE.most) last++;
    groups.push({ first, last, isSure: false });
  }

  return groups
    .toSorted((a, b) => a.first - b.first)
    .map(({ first, last, isSure }) => {
      const range = trimmed(text, { start: clauses[first]!.start, end: clauses[last]!.end });
      const spans = isSure ? [...sure, ...noticed.filter(({ tag }) => tag === 'accept')] : noticed;
      return { ...range, isSure, spans: spans.filter((span) => overlaps(span, range)) };
    })
    .filter(({ spans }) => spans.length > 0);
}
