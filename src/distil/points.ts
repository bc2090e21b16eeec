// The sentences of a message that belong in its chat's notes. Unlike memories they need not outlast the chat.
import { NOTE_KINDS, type NoteKind } from '../domain/notes';
import { bothEnds } from '../text/ends';
import { BLANK } from '../text/letters';
import { overlaps, rangesOf, slice, type Range } from '../text/range';
import { foreignRanges } from './foreign-text';
import { proseSentences } from './prose';
import { isQuestion } from './wording';

/** `done` is no note itself, but settles an open point. */
export type PointKind = NoteKind | 'done';

export interface Point extends Range {
  kind: PointKind;
}

/** The first that fits decides. */
const CUES: [PointKind, RegExp][] = [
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
const HEADED_LIST =
  /^[#* ]*(?:(?<goal>goal|目标)|(?<constraint>constraints|requirements|限制条件|要求)|(?<decision>decisions|已做的决定)|(?<open>open (?:points|questions)|待解决))[:：* ]*(?:\n+ *[-*•] +\S.*)+/gim;
const LISTS_WITHIN = 20_000;
/** Of a long message only the ends are the user's own words, as a rule. */
const EDGE = 2000;
const REQUEST =
  /\b(?:help|(?:want|need|trying|planning|like|looking) (?:to|for|an?)|working on|(?:can|could) you)\b|^(?:please )?(?:write|make|build|create|draft|plan|fix|explain|design|translate|give)\b|帮我|我想|我要|打算|正在|请/i;

const INTRODUCES = /^(?:I(?:['’]?m| am) an?|I (?:work|live)|my name)\b|^我(?:是|叫|住|在.{1,12}(?:工作|上班))/i;

function ownSentences(text: string): Range[] {
  const foreign = foreignRanges(text);
  return proseSentences(text).filter(
    (range) =>
      !slice(text, range).includes(BLANK) &&
      !foreign.some((other) => other.start <= range.start && overlaps(other, range)),
  );
}

/** The items of lists under headings such as "Constraints", which is also how notes reach a new chat. */
function listedIn(text: string): Point[] {
  return [...text.slice(0, LISTS_WITHIN).matchAll(HEADED_LIST)].flatMap((list) => {
    const kind = NOTE_KINDS.find((name) => list.groups![name])!;
    return rangesOf(list[0], /(?=\S)(?<=^ *[-*•] +).+/gm)
      .filter((item) => !slice(list[0], item).includes(BLANK))
      .map(({ start, end }) => ({ kind, start: list.index + start, end: list.index + end }));
  });
}

export function pointsIn(text: string): Point[] {
  const listed = listedIn(text);
  return [...listed, ...cuedIn(text).filter((point) => !listed.some((item) => overlaps(item, point)))];
}

function cuedIn(text: string): Point[] {
  if (!ANY_CUE.test(bothEnds(text, EDGE))) return [];
  const foreign = foreignRanges(text);
  return ownSentences(text).flatMap((range) => {
    if (foreign.some((other) => overlaps(other, range))) return [];
    const sentence = slice(text, range);
    const kind = CUES.find(([, cue]) => cue.test(sentence))?.[0];
    return kind && (kind === 'open' || !isQuestion(sentence)) ? { ...range, kind } : [];
  });
}

/** What a chat's opening message asks for. A greeting has nothing. */
export function goalIn(text: string): Point | undefined {
  const sentences = ownSentences(text).filter(
    (range) => !/^(?:(?:hi|hey|hello|good \w+)(?:,? \w+)?|你好|您好|在吗)\W*$/i.test(slice(text, range)),
  );
  const range =
    sentences.find((one) => REQUEST.test(slice(text, one))) ??
    sentences.find((one) => isQuestion(slice(text, one))) ??
    sentences.find((one) => !INTRODUCES.test(slice(text, one))) ??
    sentences[0];
  return range && { ...range, kind: 'goal' };
}
