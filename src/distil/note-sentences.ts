// Finds the sentences of a message that belong in the chat notes. Unlike memories, they may matter in this chat only.
import { partition } from 'es-toolkit';
import type { NoteKind } from '../domain/notes';
import { bothEnds } from '../text/ends';
import { BLANK } from '../text/letters';
import { noteKindOfHeading } from '../text/markdown-notes';
import { overlaps, rangesOf, slice, type Range } from '../text/range';
import { termsOf } from '../text/terms';
import { roughTokens } from '../text/tokens';
import { thirdPartyRanges } from './third-party-text';
import { proseSentences } from './prose';
import { isRequest } from './quotations';
import { isQuestion, namesTheUser } from './word-checks';

/** `done` does not become a note; it closes an open question. */
export type NoteSentenceKind = NoteKind | 'done';

export interface NoteSentence extends Range {
  kind: NoteSentenceKind;
}

/** The first pattern that matches a sentence gives its kind. */
const CUES: [NoteSentenceKind, RegExp][] = [
  [
    'goal',
    /\b(?:(?:my|our|the) (?:new |real |main )?(?:goal|aim|objective) (?:now |here )?is|new goal)\b|目标(?:是|改[成为])|目的是/i,
  ],
  [
    'open',
    /\b(?:still (?:need|have) to|still (?:open|unsure|undecided)|(?:not|n['’]t) (?:yet )?(?:sure|decided) (?:yet|whether|if|which|how|about|on)|(?:have|has)n['’]?t (?:decided|figured|picked|chosen)|open (?:question|point)(?::| is)|to-?do:|tbd|come back to|(?:decide|sort out|figure out|deal with) .{0,50}later)|还没(?:想好|决定|定|确定|解决)|还[需得]要?|待定|不确定|(?:回头|以后|之后|稍后)再/i,
  ],
  [
    'done',
    /\b(?:is|are|['’]s) (?:now )?(?:done|sorted|fixed|solved|settled|booked)\b|\b(?:i|we)(?:['’]ve| have)? (?:fixed|solved|sorted|finished|booked)\b|(?:搞定|解决|完成|修好|订好|弄好)了/i,
  ],
  [
    'decision',
    /\b(?:let['’]?s (?:go with|use|stick with)|(?:i|we)(?:['’]ll| will|['’]re|['’]m| are| am)? (?:go(?:ing)? with|stick(?:ing)? with)|(?:i|we)(?:['’]ve| have)? (?:decided|settled on|chose))\b|(?<!没)决定|就[用选定]|定了/i,
  ],
  [
    'constraint',
    /\b(?:must(?! (?:be (?:a|so)|have been|say|admit))|mustn['’]?t|(?:has|needs) to|can(?:not|['’]?t) (?:use|change|spend|exceed|go over)|(?:do not|don['’]?t|never) (?:use|change|touch|add|include|mention)|(?:no (?:more|less|later|longer) than|at most|at least|under) \p{Sc}?\d+|(?:budget|deadline|limit) (?:is|of)|only use|use only|(?<=^|please )make sure|keep (?:it|them|everything)|without (?:using|changing))\b|必须|不能|不要(?:用|改|加|超过)|不超过|只能|至少|最多|预算|截止|务必|以内/iu,
  ],
];
const ANY_CUE = new RegExp(CUES.map(([, cue]) => cue.source).join('|'), 'iu');
/** A short line, and the bullets under it. */
const HEADED_LIST = /^[#* ]{0,8}([^\n:：*]{1,30})[:：* ]{0,4}(?:\n{1,3} {0,8}[-*•] +\S.*)+/gm;
const LISTS_WITHIN = 20_000;
/** In a long message, usually only the two ends are the user's own words. */
const EDGE = 2000;
/** In tokens. A shorter sentence that asks for nothing is usually a greeting. */
const MIN_GOAL = 4;

function ownSentences(text: string): Range[] {
  const thirdParty = thirdPartyRanges(text);
  return proseSentences(text).filter(
    (range) =>
      !slice(text, range).includes(BLANK) &&
      !thirdParty.some((other) => other.start <= range.start && overlaps(other, range)),
  );
}

/** The list items under headings such as "Constraints". Notes that are handed to a new chat have this form. */
function listedIn(text: string): NoteSentence[] {
  return [...text.slice(0, LISTS_WITHIN).matchAll(HEADED_LIST)].flatMap((list) => {
    const kind = noteKindOfHeading(list[1]!);
    if (!kind) return [];
    return rangesOf(list[0], /(?=\S)(?<=^ *[-*•] +).+/gm)
      .filter((item) => !slice(list[0], item).includes(BLANK))
      .map(({ start, end }) => ({ kind, start: list.index + start, end: list.index + end }));
  });
}

export function noteSentencesIn(text: string): NoteSentence[] {
  const listed = listedIn(text);
  return [...listed, ...cuedIn(text).filter((point) => !listed.some((item) => overlaps(item, point)))];
}

function cuedIn(text: string): NoteSentence[] {
  if (!ANY_CUE.test(bothEnds(text, EDGE))) return [];
  const thirdParty = thirdPartyRanges(text);
  return ownSentences(text).flatMap((range) => {
    if (thirdParty.some((other) => overlaps(other, range))) return [];
    const sentence = slice(text, range);
    const kind = CUES.find(([, cue]) => cue.test(sentence))?.[0];
    return kind && (kind === 'open' || !isQuestion(sentence)) ? { ...range, kind } : [];
  });
}

/** The sentences of a chat's first message that may state its goal, the likeliest first. A greeting has none. */
export function goalCandidatesIn(text: string): NoteSentence[] {
  const [likely, others] = partition(
    ownSentences(text).filter((range) => termsOf(slice(text, range)).length > 0),
    (range) => isRequest(slice(text, range)) || namesTheUser(slice(text, range)),
  );
  const [long, short] = partition(others, (range) => roughTokens(slice(text, range)) >= MIN_GOAL);
  const ranked = [...likely, ...long, ...(roughTokens(text) >= MIN_GOAL ? short : [])];
  return ranked.map((range) => ({ ...range, kind: 'goal' }));
}

/** The first candidate that did not become a memory. "I work at Norda" introduces the user and is not the goal. */
export const chooseGoal = (candidates: NoteSentence[], memories: Range[]): NoteSentence | undefined =>
  candidates.find((candidate) => !memories.some((memory) => overlaps(memory, candidate))) ?? candidates[0];
