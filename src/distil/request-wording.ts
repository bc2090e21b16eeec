// The grammar of a request to the memory: a verb, what it points at, and politeness. Whatever else a clause holds is
// the request's subject, or shows that it is no request: "don't save this conversation to Postgres".
import { bothEnds } from '../text/ends';
import { hasHan } from '../text/language';
import { proseRanges } from '../text/machine-text';
import { gaps, overlaps, rangesOf, slice, type Range } from '../text/range';
import { clauseRanges } from '../text/sentences';
import { foreignRanges } from './foreign-text';

const VERBS = {
  forget: /\b(?:forget|unlearn|stop remembering)\b|忘[掉记]|忘了(?=.{0,200}吧)/i,
  delete: /\b(?:delete|remove|erase|wipe|clear|purge|scrub)\b|删[了掉除]|清[掉除]|抹[掉去]/i,
  'do-not-save':
    /\b(?:(?:(?:i )?(?:don['’]?t|do not) want you to|don['’]?t|do not|never|rather you didn['’]?t) (?:save|store|keep|record|remember|memori[sz]e)|off[ -]the[ -]record|between (?:us|you and me)|out of(?= your ))\b|(?:别|不要|不用|不许|请勿|我?不(?:想让|希望)你)再?(?:保存|记[住录下着得]?来?|[存写](?:下来)?)/i,
};

/** In the order in which they are taken out of a clause. */
const PARTS = {
  memory:
    /\b(?:(?:from|in|into|to) )?(?:your (?:memory|notes)|memories)\b|\bfrom memory\b|\byou (?:know|remember)\b|[从进到入在]?(?:你的)?的?记忆[里中]?/gi,
  chat: /\b(?:(?:from|in|of) )?(?:this|our) (?:whole |entire )?(?:chat|conversation)\b|[这本]整?[次个段]的?(?:对话|聊天)/gi,
  said: /\bi (?:just |ever )?(?:said|told you|mentioned)\b|\b(?:my|the) (?:last|previous) message\b|我?(?:刚才|刚刚|之前|以前|上次)(?:[跟和]你)?(?:[说提讲]过?的?|那[句条]话?)?|上一条(?:消息)?/gi,
  wide: /\b(?:everything|anything|all|any|about)\b|所有|全部|一切|关于|有关|的事情?/gi,
  this: /\bthis\b|这(?:件事|条消息|[个条句段些事])?|以下/gi,
  that: /\bthat\b|那(?:件事|[个条句段些事])/gi,
  polite:
    /\b(?:please|pls|plz|(?:can|could|would|will) you|i(?: want|['’]?d like| need) you to)\b|请你?|麻烦你?|你?(?:能不能|能|可以)|帮我/gi,
  filler:
    /\b(?:ok|okay|oh|oops|wait|actually|hey|hi|hm+|um|btw|ps|and|also|but|just|sorry|thanks|thank you|though|now|no|i['’]?d|it|is|was|stays?|keep|leave|take|what|of|one|bit|part|message|earlier|before|anywhere)\b|对了|等等|谢谢|算了|还是|内容|信息|哪[里儿]|什么|[你把吧吗啊哈哦呀了都就也的]|[\s,.!?;:()，。！？；：（）…—-]/gi,
};
type Part = keyof typeof PARTS;

/** Verbs that nobody uses of a database. */
const ONLY_OF_MEMORY = /remember|memori|the.record|between|记[住着得]/i;
/** Verbs that are as often said of a draft. */
const ALSO_OF_DRAFTS = /keep|写|不用/i;
/** What follows these may be a rule for a program. */
const CONDITION = /\b(?:if|when|whenever|unless)\b|^ ?for\b|[:：] ?$|如果|要是|的话|时，?$/i;
/** What follows these is someone's words or habit, and no request. */
const REPORT =
  /\b(?:(?:said|says?|told|texted|wrote)(?: \w+)?[,:]?|i|we|they|s?he) ["“']?$|(?<![你才刚前])说[，：]?.{0,3}$/i;
const FIRST_PERSON = /\b(?:i|im|ive|my)\b|(?<![帮给])我(?!们)/i;
const INNER_BREAK = /[()（）]| (?=but )|(?<=\b(?:this|record|us|memory)) (?=(?:i|im|ive|my)\b)/gi;

/** People speak for themselves before and after what they paste. */
const EDGE = 1000;

export interface Wording extends Range {
  verb?: keyof typeof VERBS;
  has: Set<Part>;
  /** What is left of the clause. */
  subject: string;
  /** Nothing but politeness stands before the verb, so the clause is addressed to the assistant. */
  isDirect: boolean;
  mayBeEditing: boolean;
  isConditional: boolean;
  isReported: boolean;
  /** The rest of the message, without politeness. Both are empty when the request is all of it. */
  before: string;
  after: string;
}

function takenApart(words: string): { has: Set<Part>; rest: string } {
  const has = new Set<Part>();
  let rest = words;
  for (const [part, pattern] of Object.entries(PARTS) as [Part, RegExp][]) {
    if (rest.search(pattern) >= 0) has.add(part);
    rest = rest.replace(pattern, ' ');
  }
  return { has, rest: rest.split(' ').filter(Boolean).join(' ') };
}

export const speaksOfSelf = (words: string): boolean => FIRST_PERSON.test(words);

export function wordingOf(text: string, { start, end }: Range): Wording {
  // 别把这个记下来 is read as 把这个别记下来.
  const clause = text.slice(start, end).replace(/(别|不要)(把.{1,20}?)(?=[记存保写])/, '$2$1');
  const [verb, match] =
    (Object.keys(VERBS) as (keyof typeof VERBS)[])
      .map((name) => [name, VERBS[name].exec(clause)] as const)
      .find(([, found]) => found) ?? [];
  const lead = clause.slice(0, match?.index);
  const { has, rest } = takenApart(match ? `${lead} ${clause.slice(match.index + match[0].length)}` : clause);
  if (match && ONLY_OF_MEMORY.test(match[0])) has.add('memory');
  const earlier = text.slice(Math.max(0, start - EDGE), start);
  const sentence = earlier.split(/[.!?。！？\n]/).at(-1)!;
  const otherWords = (words: string): string => (takenApart(words).rest ? words : '');
  return {
    start,
    end,
    verb,
    has,
    subject: rest,
    isDirect: Boolean(match) && !takenApart(hasHan(lead) ? lead.split('把')[0]! : lead).rest,
    mayBeEditing: ALSO_OF_DRAFTS.test(match?.[0] ?? '') && !has.has('memory'),
    isConditional: CONDITION.test(otherWords(sentence)),
    isReported: REPORT.test(sentence.slice(-40)),
    before: otherWords(earlier),
    after: otherWords(text.slice(end, end + EDGE)),
  };
}

/** Those clauses of the user's own prose that `isWanted`. */
export function ownClauses(text: string, isWanted: (clause: Range) => boolean): Range[] {
  const clauses = clauseRanges(text)
    .flatMap((clause) =>
      gaps(rangesOf(slice(text, clause), INNER_BREAK), clause.end - clause.start).map(({ start, end }) => ({
        start: clause.start + start,
        end: clause.start + end,
      })),
    )
    .filter(isWanted);
  if (clauses.length === 0) return [];
  const [prose, foreign] = [proseRanges(text), foreignRanges(text)];
  return clauses.filter(
    (clause) => prose.some((range) => overlaps(range, clause)) && !foreign.some((range) => overlaps(range, clause)),
  );
}

export const hasVerb = (words: string): boolean =>
  Object.values(VERBS).some((verb) => verb.test(words)) || /(?:别|不要)把/.test(words);

/** The clauses near the start or the end of a message that have the verb of a request. */
export function wordingsAtEdges(text: string): Wording[] {
  if (!hasVerb(bothEnds(text, EDGE))) return [];
  const isAtEdge = ({ start, end }: Range): boolean => start < EDGE || end > text.length - EDGE;
  return ownClauses(text, (clause) => isAtEdge(clause) && hasVerb(slice(text, clause))).map((clause) =>
    wordingOf(text, clause),
  );
}
