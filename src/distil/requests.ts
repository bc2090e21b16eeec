// What a message asks of the memory itself. The reader also tags "remove Leeds from the itinerary", and the wording
// also fits "forget that, let's use a queue". So a request is sure only where both agree.
import { meanBy } from 'es-toolkit';
import { TAGS, type Tag, type TaggedToken } from '../domain/model';
import type { Reach } from '../domain/request';
import { overlaps, slice, type Range } from '../text/range';
import { isSensitive } from '../text/sensitive';
import { hasVerb, ownClauses, speaksOfSelf, wordingOf, wordingsAtEdges, type Wording } from './request-wording';

/** The reader's mean chance over a clause: to agree with a plain wording, to ask about another, and to act on one. */
const AGREES = 0.5;
const SUSPECTS = 0.7;
const IS_SURE = 0.8;
/** From here on the message teaches nothing, which erases nothing. */
const MAY_BE_PRIVATE = 0.3;

export interface Request extends Range {
  /** `do-not-save` takes whole messages, and `forget` the memories. */
  type: 'forget' | 'do-not-save';
  reach: Reach;
  /** What to do about it: act, ask the user, or only learn nothing from its words. */
  certainty: 'sure' | 'unsure' | 'faint';
  subject: string;
  /** It speaks of all that is known of its subject, not of one fact. */
  isWide: boolean;
  /** It names the memory or what was said, which "forget that" does not. */
  isExplicit: boolean;
  /** Its wording alone shows what it is. */
  isPlain: boolean;
  /** The message holds nothing else. */
  isAlone: boolean;
}

const isAlone = ({ before, after }: Wording): boolean => !before && !after;
const isBare = ({ verb, subject }: Wording): boolean => Boolean(verb) && !subject;

/** The rest of the message has something of the user's own to hide. "I want it more formal" does not. */
const hidesSomething = ({ before, after, mayBeEditing }: Wording): boolean =>
  mayBeEditing ? isSensitive(`${before} ${after}`) : speaksOfSelf(`${before} ${after}`);

function reachOf(wording: Wording): Reach {
  const { verb, has, before, after } = wording;
  if (!isBare(wording)) return 'subject';
  if (
    has.has('chat') ||
    (verb !== 'do-not-save' && !has.has('this') && !has.has('that') && has.has('wide') && !has.has('filler'))
  )
    return 'chat';
  if (before && (speaksOfSelf(before) || !has.has('said'))) return 'this-message';
  const pointsBack = has.has('said') || has.has('that');
  return verb === 'do-not-save' && after && !pointsBack ? 'this-message' : 'last-message';
}

/** Whether these words, said to the assistant, can hardly mean anything but its memory. */
function isPlain(wording: Wording): boolean {
  const { verb, has, subject, before, after } = wording;
  if (!wording.isDirect || wording.isConditional || wording.isReported) return false;
  const pointsAtSomething = (['this', 'that', 'said', 'chat'] as const).some((part) => has.has(part));
  if (verb === 'do-not-save' && !subject) {
    if (has.has('memory') || has.has('chat') || has.has('said') || hidesSomething(wording)) return true;
    if (wording.mayBeEditing && !isAlone(wording)) return false;
    // "Don't save this, just return 401" goes on to say what to do instead.
    return isAlone(wording)
      ? pointsAtSomething
      : has.has('this') && !/\b(?:just|only|instead)\b|只|直接|改/i.test(after);
  }
  if (!subject && !pointsAtSomething) return false;
  if (has.has('memory')) return true;
  if (verb !== 'forget') return has.has('said') && isAlone(wording) && !subject;
  const signs = [
    isAlone(wording),
    has.has('polite'),
    has.has('said') || has.has('chat') || (isAlone(wording) && (!subject || has.has('wide'))),
    subject ? speaksOfSelf(subject) || /\bour\b|我们/i.test(subject) : !after && speaksOfSelf(before),
  ];
  return signs.filter(Boolean).length >= 2;
}

/** It points at what was said, so the rest of the message need not show what it is. */
const isExplicitOrder = ({ verb, has, isDirect, isConditional, isReported }: Wording): boolean =>
  has.has('said') &&
  !isConditional &&
  !isReported &&
  (verb === 'forget' ? isDirect : Boolean(verb) && has.has('memory'));

/** "Forget it" is an idiom, and most deleting is done to a text or a file. Neither is worth a question. */
function isWorthAsking({ verb, has, subject, before }: Wording): boolean {
  // The reader's tag may run on over a "please", which asks for nothing by itself.
  if (!verb) return Boolean(subject);
  if (has.has('memory') || has.has('said')) return true;
  if (verb === 'forget')
    return Boolean(subject) || (!before && (has.has('polite') || has.has('this') || has.has('that')));
  return speaksOfSelf(subject) && !/\bfrom\b|[从里]/i.test(subject);
}

const requestOf = (wording: Wording, certainty: Request['certainty'], reach = reachOf(wording)): Request => ({
  start: wording.start,
  end: wording.end,
  type: wording.verb === 'do-not-save' || reach === 'this-message' ? 'do-not-save' : 'forget',
  reach,
  certainty,
  subject: reach === 'subject' ? wording.subject : '',
  isWide: wording.has.has('wide'),
  isExplicit: wording.has.has('memory') || wording.has.has('said'),
  isPlain: isPlain(wording),
  isAlone: isAlone(wording),
});

export const chanceOf = (token: TaggedToken, tag: Tag): number => token.tags[TAGS.indexOf(tag)]!;
const chanceOfEither = (token: TaggedToken): number => chanceOf(token, 'forget') + chanceOf(token, 'offRecord');

/** The reader's "do not save" in an unfamiliar wording, perhaps in the middle of a clause that runs on. */
function unfamiliarRequest(text: string, clause: Wording, tokens: TaggedToken[]): Request | undefined {
  const tagged = tokens.filter((token) => chanceOf(token, 'offRecord') >= MAY_BE_PRIVATE);
  const range = { start: tagged[0]?.start ?? 0, end: tagged.at(-1)?.end ?? 0 };
  if (range.end - range.start <= 2) return undefined;
  const wording = wordingOf(text, range);
  const chance = wording.isReported
    ? 0
    : meanBy(
        tokens.filter((token) => overlaps(token, range)),
        (token) => chanceOf(token, 'offRecord'),
      );
  // "Don't save this in the repo" says where, and that is not the memory.
  const namesAPlace = clause.isDirect && clause.subject !== '' && !clause.has.has('memory');
  const isSure = chance >= IS_SURE && !namesAPlace && hidesSomething({ ...wording, mayBeEditing: clause.mayBeEditing });
  const certainty = isSure ? 'sure' : chance >= SUSPECTS && !wording.isConditional && !namesAPlace ? 'unsure' : 'faint';
  const reach = isAlone(wording) || (!isSure && !wording.before && isBare(wording)) ? 'last-message' : 'this-message';
  return { ...requestOf(wording, certainty, reach), type: 'do-not-save', isPlain: false };
}

function requestIn(text: string, clause: Range, tokens: TaggedToken[]): Request | undefined {
  const wording = wordingOf(text, clause);
  const chance = meanBy(tokens, chanceOfEither);
  if (isPlain(wording)) {
    // "Don't save that, I have debts" may mean the message before, or only itself.
    const mayMeanItself =
      wording.verb === 'do-not-save' &&
      reachOf(wording) === 'last-message' &&
      !isAlone(wording) &&
      !wording.has.has('said');
    return requestOf(wording, chance >= AGREES && !mayMeanItself ? 'sure' : 'unsure');
  }
  if (chance >= AGREES && isExplicitOrder(wording)) return requestOf(wording, 'sure');
  const forget = meanBy(tokens, (token) => chanceOf(token, 'forget'));
  if (forget < AGREES) return unfamiliarRequest(text, wording, tokens);
  return requestOf(wording, forget >= SUSPECTS && isWorthAsking(wording) ? 'unsure' : 'faint');
}

/** `tokens` are the reader's, in order, with offsets into the whole message. */
export function requestsIn(text: string, tokens: TaggedToken[]): Request[] {
  const words = tokens.filter((token) => slice(text, token).trim());
  if (!words.some((token) => chanceOfEither(token) >= MAY_BE_PRIVATE) && wordingsAtEdges(text).length === 0) return [];
  const tokensIn = (clause: Range): TaggedToken[] => words.filter((token) => overlaps(token, clause));
  const isCandidate = (clause: Range): boolean =>
    tokensIn(clause).some((token) => chanceOfEither(token) >= MAY_BE_PRIVATE || hasVerb(slice(text, clause)));
  return ownClauses(text, isCandidate).flatMap((clause) => requestIn(text, clause, tokensIn(clause)) ?? []);
}

/** The plain requests of a message that the reader has not seen. A rule alone is sure of nothing beyond the message. */
export const plainRequestsIn = (text: string): Request[] =>
  wordingsAtEdges(text)
    .filter(isPlain)
    .map((wording) => requestOf(wording, 'unsure'));

/** A message that asks to forget something, or not to be saved, should take no memories with it. */
export const mayBeRequest = (draft: string): boolean =>
  wordingsAtEdges(draft).some(
    (wording) =>
      isPlain(wording) ||
      (wording.isDirect && wording.verb === 'forget' && (isAlone(wording) || speaksOfSelf(wording.subject))),
  );

/** Nothing is learned from a message that may be off the record, nor from the words of a request to forget. */
export const mayBeLearned = (statement: Range, requests: Request[]): boolean =>
  !requests.some(
    (request) => (request.type === 'do-not-save' && request.reach !== 'subject') || overlaps(request, statement),
  );
