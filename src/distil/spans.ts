// Turns the reader's chances for each token into stretches of the message.
import { TAGS, type Tag, type TaggedToken } from '../domain/model';
import { overlaps, slice, type Range } from '../text/range';
import { clauseRanges, sentenceRanges } from '../text/sentences';

const IN_SPAN = 0.3;

export interface Span extends Range {
  /** The likeliest of the tags asked for, and the mean chance of any of them. */
  tag: Tag;
  chance: number;
}

const chanceOf = (token: TaggedToken, tags: readonly Tag[]): number =>
  tags.reduce((sum, tag) => sum + token.tags[TAGS.indexOf(tag)]!, 0);

/** The mean chance that these tokens carry any of the tags. */
const meanChance = (tokens: TaggedToken[], tags: readonly Tag[]): number =>
  tokens.reduce((sum, token) => sum + chanceOf(token, tags), 0) / tokens.length;

function spanOf(range: Range, tokens: TaggedToken[], tags: readonly Tag[]): Span {
  const inside = tokens.filter((token) => overlaps(token, range));
  const mean = (of: readonly Tag[]): number => meanChance(inside, of);
  return { ...range, tag: tags.reduce((best, tag) => (mean([tag]) > mean([best]) ? tag : best)), chance: mean(tags) };
}

function toWholeWords(text: string, { start, end }: Range): Range {
  while (/[\w'’]/.test(text[start - 1] ?? '') && /[\w'’]/.test(text[start] ?? '')) start--;
  while (/[\w'’]/.test(text[end] ?? '') && /[\w'’]/.test(text[end - 1] ?? '')) end++;
  return { start, end };
}

function runsOf(text: string, tokens: TaggedToken[], tags: readonly Tag[]): (Range & { begins: number })[] {
  const runs: (Range & { begins: number })[] = [];
  let isOpen = false;
  for (const token of tokens.filter(({ start, end }) => text.slice(start, end).trim())) {
    const isInside = chanceOf(token, tags) >= IN_SPAN;
    const word = toWholeWords(text, token);
    const last = runs.at(-1);
    if (isInside && last && (word.start < last.end || (isOpen && token.begins < 0.5))) last.end = word.end;
    else if (isInside) runs.push({ ...word, begins: token.begins });
    isOpen = isInside;
  }
  return runs;
}

/** The stretches that carry one of these tags, exactly as the reader marked them. */
export const spansOf = (text: string, tokens: TaggedToken[], tags: readonly Tag[]): Span[] =>
  runsOf(text, tokens, tags).map((run) => spanOf(run, tokens, tags));

/** Words that turn a statement round or make it someone else's, so that a span may not start after them. */
const BINDS_WHAT_FOLLOWS =
  /\b(?:no|not|never|cannot|\w+n['’]t|(?:do|does|did|ca|wo|is|are|have)nt|used to|(?:my|our) \w+|s?he|they|i|we|im)\s+(?:\S+\s+){0,2}$|(?:[不没别未]|[他她]|我[\p{Script=Han}]{0,4})\p{Script=Han}{0,2}$/iu;
const OPENS_WITH_SUBJECT = /^(?:i|we|im|ive|my|our|s?he|shes|hes)\b|^[我他她咱]/i;
const STARTS_ANOTHER_CLAUSE = /\s(?:and|but|so|which|what|how|is|can|any|if)\b|[所但可那想能怎有请帮吗呢]/i;

/** Free spans can lose a negation, a subject or their last word, so each is grown within its clause. */
function grown(text: string, run: Range, clauses: Range[]): Range {
  const within = clauses.filter((clause) => overlaps(clause, run));
  if (within.length === 0) return run;
  const [first, last] = [within[0]!, within.at(-1)!];
  const bound = OPENS_WITH_SUBJECT.test(slice(text, run))
    ? null
    : BINDS_WHAT_FOLLOWS.exec(text.slice(first.start, run.start));
  const rest = text.slice(run.end, last.end);
  const isStub =
    !STARTS_ANOTHER_CLAUSE.test(rest) &&
    /^(?:\s*[\w'’]*){0,2}\W*$|^\p{Script=Han}{1,4}\W*$/u.test(rest.slice(0, 40)) &&
    rest.length < 30;
  return {
    start: bound ? first.start + bound.index : Math.max(run.start, first.start),
    end: isStub ? last.end : run.end,
  };
}

const NEEDS_WHAT_FOLLOWS =
  /^(?:whenever|when|if|for)\b[^,]*$|^(?:凡是|以后|只要|每次)[^，]*(?:的\p{Script=Han}{1,3}|时候?)$/iu;

/** A word or two, such as a name or an age, belongs to the statement beside it. */
const isFragment = (words: string): boolean =>
  /^(?:[\w'’]+(?: [\w'’]+)?|[^我]{1,4})$/.test(words) && !/^i['’]?m? /i.test(words) && !/^[有做住不]/.test(words);

/** "our app) is on Django" starts at the name before its bracket. */
function withOpeningBracket(text: string, { start, end }: Range): Range {
  const opening =
    /^[^(（]*[)）]/.test(text.slice(start, end)) &&
    /(?:[\w-]+ ?|\p{Script=Han}{1,5})[(（][^()（）]*$/u.exec(text.slice(Math.max(0, start - 60), start));
  return { start: opening ? start - opening[0].length : start, end };
}

/** The stretches that state something, each within one sentence and safe to read alone. */
export function statementSpans(text: string, tokens: TaggedToken[], tags: readonly Tag[]): Span[] {
  const clauses = clauseRanges(text);
  const statements: Range[] = [];
  for (const sentence of sentenceRanges(text)) {
    for (const run of runsOf(
      text,
      tokens.filter((token) => overlaps(token, sentence)),
      tags,
    )) {
      const range = grown(text, run, clauses);
      const last = statements.at(-1);
      const isBeside = last && last.end > sentence.start && range.start - last.end < 8;
      const continues =
        isBeside &&
        (run.begins < 0.3 ||
          NEEDS_WHAT_FOLLOWS.test(slice(text, last)) ||
          [last, range].some((part) => isFragment(slice(text, part))));
      if (last && (continues || range.start < last.end)) last.end = Math.max(last.end, range.end);
      else if (range.start < range.end) statements.push(range);
    }
  }
  return statements.map((range) => spanOf(withOpeningBracket(text, range), tokens, tags));
}
