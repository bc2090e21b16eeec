// Finds requests to forget or not to save. The reader wrongly tags "remove Leeds from the itinerary", and the word
// patterns wrongly match "forget that, let's use a queue". So a request is sure only if both agree.
import { meanBy } from 'es-toolkit';
import { TAGS, type Tag, type TaggedToken } from '../domain/model';
import type { RequestReach } from '../domain/request';
import { overlaps, slice, type Range } from '../text/range';
import { isSensitive } from '../text/sensitive';
import { opensWithUser } from './quotations';
import {
  hasVerb,
  proseClauses,
  speaksOfSelf,
  parseClause,
  requestClausesAtEnds,
  type ParsedClause,
} from './request-grammar';

/** The reader's mean chance over a clause that confirms plain words, asks the user about other words, or acts on them. */
const AGREES = 0.5;
const ASKS_USER = 0.7;
const IS_SURE = 0.8;
/** From this chance on, nothing is learned from the request's words, but nothing is erased. */
const MAY_BE_PRIVATE = 0.3;

export interface MemoryRequest extends Range {
  /** `do-not-save` erases whole messages, and `forget` erases memories. */
  type: 'forget' | 'do-not-save';
  reach: RequestReach;
  /** What to do about it: act, ask the user, or only learn nothing from its words. */
  certainty: 'sure' | 'unsure' | 'faint';
  subject: string;
  /** It covers everything known about its subject, not only one fact. */
  isWide: boolean;
  /** It names the memory or what was said, which "forget that" does not. */
  isExplicit: boolean;
  /** Its words identify it as a request, even without the reader. */
  isPlain: boolean;
  /** The message holds nothing else. */
  isAlone: boolean;
}

const isAlone = ({ before, after }: ParsedClause): boolean => !before && !after;
const isBare = ({ verb, subject }: ParsedClause): boolean => Boolean(verb) && !subject;

/** Whether the rest of the message has personal details to hide. "I want it more formal" does not. */
const hidesSomething = ({ before, after, mayBeEditing }: ParsedClause): boolean =>
  mayBeEditing ? isSensitive(`${before} ${after}`) : speaksOfSelf(`${before} ${after}`);

function reachOf(parsed: ParsedClause): RequestReach {
  const { verb, has, before, after } = parsed;
  if (!isBare(parsed)) return 'subject';
  if (
    has.has('chat') ||
    (verb !== 'do-not-save' && !has.has('this') && !has.has('that') && has.has('wide') && !has.has('filler'))
  )
    return 'chat';
  if (before && (speaksOfSelf(before) || !has.has('said'))) return 'this-message';
  const pointsBack = has.has('said') || has.has('that');
  return verb === 'do-not-save' && after && !pointsBack ? 'this-message' : 'last-message';
}

/** Whether the clause almost certainly speaks to the assistant about its memory. */
function isPlain(parsed: ParsedClause): boolean {
  const { verb, has, subject, before, after } = parsed;
  if (!parsed.isDirect || parsed.isConditional || parsed.isReported) return false;
  const pointsAtSomething = (['this', 'that', 'said', 'chat'] as const).some((part) => has.has(part));
  if (verb === 'do-not-save' && !subject) {
    if (has.has('memory') || has.has('chat') || has.has('said') || hidesSomething(parsed)) return true;
    if (parsed.mayBeEditing && !isAlone(parsed)) return false;
    // "Don't save this, just return 401" goes on to say what to do instead.
    return isAlone(parsed)
      ? pointsAtSomething
      : has.has('this') && !/\b(?:just|only|instead)\b|只|直接|改/i.test(after);
  }
  if (!subject && !pointsAtSomething) return false;
  if (has.has('memory')) return true;
  if (verb !== 'forget') return has.has('said') && isAlone(parsed) && !subject;
  const signs = [
    isAlone(parsed),
    has.has('polite'),
    has.has('said') || has.has('chat') || (isAlone(parsed) && (!subject || has.has('wide'))),
    subject ? speaksOfSelf(subject) || opensWithUser(subject) : !after && speaksOfSelf(before),
  ];
  return signs.filter(Boolean).length >= 2;
}

/** An order that refers to "what I said". It is a request whatever else the message holds. */
const isExplicitOrder = ({ verb, has, isDirect, isConditional, isReported }: ParsedClause): boolean =>
  has.has('said') &&
  !isConditional &&
  !isReported &&
  (verb === 'forget' ? isDirect : Boolean(verb) && has.has('memory'));

/** "Forget it" is an idiom, and "delete" is usually about a text or a file. Do not ask about those. */
function isWorthAsking({ verb, has, subject, before }: ParsedClause): boolean {
  // The reader's tag may extend over a "please", which is not a request by itself.
  if (!verb) return Boolean(subject);
  if (has.has('memory') || has.has('said')) return true;
  if (verb === 'forget')
    return Boolean(subject) || (!before && (has.has('polite') || has.has('this') || has.has('that')));
  return speaksOfSelf(subject) && !/\bfrom\b|[从里]/i.test(subject);
}

const requestOf = (
  parsed: ParsedClause,
  certainty: MemoryRequest['certainty'],
  reach = reachOf(parsed),
): MemoryRequest => ({
  start: parsed.start,
  end: parsed.end,
  type: parsed.verb === 'do-not-save' || reach === 'this-message' ? 'do-not-save' : 'forget',
  reach,
  certainty,
  subject: reach === 'subject' ? parsed.subject : '',
  isWide: parsed.has.has('wide'),
  isExplicit: parsed.has.has('memory') || parsed.has.has('said'),
  isPlain: isPlain(parsed),
  isAlone: isAlone(parsed),
});

export const chanceOf = (token: TaggedToken, tag: Tag): number => token.tags[TAGS.indexOf(tag)]!;
const chanceOfEither = (token: TaggedToken): number => chanceOf(token, 'forget') + chanceOf(token, 'offRecord');

/** A request not to save that only the reader finds, perhaps in the middle of a long clause. */
function unfamiliarRequest(text: string, clause: ParsedClause, tokens: TaggedToken[]): MemoryRequest | undefined {
  const tagged = tokens.filter((token) => chanceOf(token, 'offRecord') >= MAY_BE_PRIVATE);
  const range = { start: tagged[0]?.start ?? 0, end: tagged.at(-1)?.end ?? 0 };
  if (range.end - range.start <= 2) return undefined;
  const parsed = parseClause(text, range);
  const chance = parsed.isReported
    ? 0
    : meanBy(
        tokens.filter((token) => overlaps(token, range)),
        (token) => chanceOf(token, 'offRecord'),
      );
  // "Don't save this in the repo" names a place other than the memory.
  const namesAPlace = clause.isDirect && clause.subject !== '' && !clause.has.has('memory');
  const isSure = chance >= IS_SURE && !namesAPlace && hidesSomething({ ...parsed, mayBeEditing: clause.mayBeEditing });
  const certainty = isSure ? 'sure' : chance >= ASKS_USER && !parsed.isConditional && !namesAPlace ? 'unsure' : 'faint';
  const reach = isAlone(parsed) || (!isSure && !parsed.before && isBare(parsed)) ? 'last-message' : 'this-message';
  return { ...requestOf(parsed, certainty, reach), type: 'do-not-save', isPlain: false };
}

function requestIn(text: string, clause: Range, tokens: TaggedToken[]): MemoryRequest | undefined {
  const parsed = parseClause(text, clause);
  const chance = meanBy(tokens, chanceOfEither);
  if (isPlain(parsed)) {
    // "Don't save that, I have debts" may mean the previous message, or only this one.
    const mayMeanItself =
      parsed.verb === 'do-not-save' &&
      reachOf(parsed) === 'last-message' &&
      !isAlone(parsed) &&
      !parsed.has.has('said');
    return requestOf(parsed, chance >= AGREES && !mayMeanItself ? 'sure' : 'unsure');
  }
  if (chance >= AGREES && isExplicitOrder(parsed)) return requestOf(parsed, 'sure');
  const forget = meanBy(tokens, (token) => chanceOf(token, 'forget'));
  if (forget < AGREES) return unfamiliarRequest(text, parsed, tokens);
  return requestOf(parsed, forget >= ASKS_USER && isWorthAsking(parsed) ? 'unsure' : 'faint');
}

/** `tokens` are the reader's, in order, with offsets into the whole message. */
export function requestsIn(text: string, tokens: TaggedToken[]): MemoryRequest[] {
  const words = tokens.filter((token) => slice(text, token).trim());
  if (!words.some((token) => chanceOfEither(token) >= MAY_BE_PRIVATE) && requestClausesAtEnds(text).length === 0)
    return [];
  const tokensIn = (clause: Range): TaggedToken[] => words.filter((token) => overlaps(token, clause));
  const isCandidate = (clause: Range): boolean =>
    tokensIn(clause).some((token) => chanceOfEither(token) >= MAY_BE_PRIVATE || hasVerb(slice(text, clause)));
  return proseClauses(text, isCandidate).flatMap((clause) => requestIn(text, clause, tokensIn(clause)) ?? []);
}

/** The plain requests in a message, found without the reader. They are never sure, so they erase no other message. */
export const plainRequestsIn = (text: string): MemoryRequest[] =>
  requestClausesAtEnds(text)
    .filter(isPlain)
    .map((parsed) => requestOf(parsed, 'unsure'));

/** Whether a draft may ask to forget or not to save. No memories are added to such a draft. */
export const mayBeRequest = (draft: string): boolean =>
  requestClausesAtEnds(draft).some(
    (parsed) =>
      isPlain(parsed) ||
      (parsed.isDirect && parsed.verb === 'forget' && (isAlone(parsed) || speaksOfSelf(parsed.subject))),
  );

/** Nothing is learned from a message that may be off the record, nor from the words of a request to forget. */
export const mayBeLearned = (claim: Range, requests: MemoryRequest[]): boolean =>
  !requests.some(
    (request) => (request.type === 'do-not-save' && request.reach !== 'subject') || overlaps(request, claim),
  );
