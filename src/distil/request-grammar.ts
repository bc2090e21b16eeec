// Parses a request to forget or not to save into a verb, words that refer to something, and politeness. Any other words
// are the request's subject, or show that it is not a request: "don't save this conversation to Postgres".
import { bothEnds, endRanges } from '../text/ends';
import { hasHan } from '../text/language';
import { proseRanges } from '../text/machine-text';
import { gaps, overlaps, rangesOf, slice, type Range } from '../text/range';
import { clauseRanges } from '../text/sentences';
import { thirdPartyRanges } from './third-party-text';

const VERBS = {
  forget: /\b(?:forget|unlearn|stop remembering)\b|忘[掉记]|忘了(?=.{0,200}吧)/i,
  delete: /\b(?:delete|remove|erase|wipe|clear|purge|scrub)\b|删[了掉除]|清[掉除]|抹[掉去]/i,
  'do-not-save':
    /\b(?:(?:(?:i )?(?:don['’]?t|do not) want you to|don['’]?t|do not|never|rather you didn['’]?t) (?:save|store|keep|record|remember|memori[sz]e)|off[ -]the[ -]record|between (?:us|you and me)|out of(?= your ))\b|(?:别|不要|不用|不许|请勿|我?不(?:想让|希望)你)再?(?:保存|记[住录下着得]?来?|[存写](?:下来)?)/i,
};

/** These are removed from a clause in this order. */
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

/** Verbs that people use about the assistant's memory, but not about a database. */
const MEMORY_VERB = /remember|memori|the.record|between|记[住着得]/i;
/** Verbs that people also use about a text that they are editing. */
const EDITING_VERB = /keep|写|不用/i;
/** After these words, a clause may be a rule for a program. */
const CONDITION = /\b(?:if|when|whenever|unless)\b|^ ?for\b|[:：] ?$|如果|要是|的话|时，?$/i;
/** After these words, a clause reports speech or a habit and is not a request. */
const REPORTED_SPEECH =
  /\b(?:(?:said|says?|told|texted|wrote)(?: \w+)?[,:]?|i|we|they|s?he) ["“']?$|(?<![你才刚前])说[，：]?.{0,3}$/i;
const FIRST_PERSON = /\b(?:i|im|ive|my)\b|(?<![帮给])我(?!们)/i;
/** Where a request ends inside a clause that has no comma. */
const INNER_BREAK = /[()（）]| (?=but )|(?<=\b(?:this|record|us|memory)) (?=(?:i|im|ive|my)\b)/gi;

/** Without the reader, only this many characters at each end of a message are searched. */
const EDGE = 1000;

export interface ParsedClause extends Range {
  verb?: keyof typeof VERBS;
  has: Set<Part>;
  /** The clause without its verb and its parts. */
  subject: string;
  /** Only politeness comes before the verb, so the clause is addressed to the assistant. */
  isDirect: boolean;
  mayBeEditing: boolean;
  isConditional: boolean;
  isReported: boolean;
  /** The text before and after the clause. Each is empty if it holds only politeness and fillers. */
  before: string;
  after: string;
}

function splitParts(words: string): { has: Set<Part>; rest: string } {
  const has = new Set<Part>();
  let rest = words;
  for (const [part, pattern] of Object.entries(PARTS) as [Part, RegExp][]) {
    if (rest.search(pattern) >= 0) has.add(part);
    rest = rest.replace(pattern, ' ');
  }
  return { has, rest: rest.split(' ').filter(Boolean).join(' ') };
}

/** The words without politeness, fillers and the other parts of a request. */
export const contentOf = (words: string): string => splitParts(words).rest;

/** Reorders 别把这个记下来 to 把这个别记下来, so that the negation stands next to its verb. */
const withVerbJoined = (words: string): string => words.replace(/(别|不要)(把.{1,20}?)(?=[记存保写])/g, '$2$1');

export const speaksOfSelf = (words: string): boolean => FIRST_PERSON.test(words);

export function parseClause(text: string, { start, end }: Range): ParsedClause {
  const clause = withVerbJoined(text.slice(start, end));
  const [verb, match] =
    (Object.keys(VERBS) as (keyof typeof VERBS)[])
      .map((name) => [name, VERBS[name].exec(clause)] as const)
      .find(([, found]) => found) ?? [];
  const lead = clause.slice(0, match?.index);
  const { has, rest } = splitParts(match ? `${lead} ${clause.slice(match.index + match[0].length)}` : clause);
  if (match && MEMORY_VERB.test(match[0])) has.add('memory');
  const earlier = text.slice(Math.max(0, start - EDGE), start);
  const sentence = earlier.split(/[.!?。！？\n]/).at(-1)!;
  const ifHasContent = (words: string): string => (contentOf(words) ? words : '');
  return {
    start,
    end,
    verb,
    has,
    subject: rest,
    isDirect: Boolean(match) && !contentOf(hasHan(lead) ? lead.split('把')[0]! : lead),
    mayBeEditing: EDITING_VERB.test(match?.[0] ?? '') && !has.has('memory'),
    isConditional: CONDITION.test(ifHasContent(sentence)),
    isReported: REPORTED_SPEECH.test(sentence.slice(-40)),
    before: ifHasContent(earlier),
    after: ifHasContent(text.slice(end, end + EDGE)),
  };
}

/** The clauses that pass `isWanted`, except those in code or in third-party text. */
export function proseClauses(text: string, isWanted: (clause: Range) => boolean): Range[] {
  const clauses = clauseRanges(text)
    .flatMap((clause) =>
      gaps(rangesOf(slice(text, clause), INNER_BREAK), clause.end - clause.start).map(({ start, end }) => ({
        start: clause.start + start,
        end: clause.start + end,
      })),
    )
    .filter(isWanted);
  if (clauses.length === 0) return [];
  const [prose, thirdParty] = [proseRanges(text), thirdPartyRanges(text)];
  return clauses.filter(
    (clause) => prose.some((range) => overlaps(range, clause)) && !thirdParty.some((range) => overlaps(range, clause)),
  );
}

export const hasVerb = (words: string): boolean =>
  Object.values(VERBS).some((verb) => verb.test(withVerbJoined(words)));

/** The clauses near the start or the end of a message that have the verb of a request. */
export function requestClausesAtEnds(text: string): ParsedClause[] {
  if (!hasVerb(bothEnds(text, EDGE))) return [];
  const isAtEdge = (clause: Range): boolean => endRanges(text, EDGE).some((edge) => overlaps(edge, clause));
  return proseClauses(text, (clause) => isAtEdge(clause) && hasVerb(slice(text, clause))).map((clause) =>
    parseClause(text, clause),
  );
}
