// Reads Markdown or plain lines as items. The headings and parent items above each become its context.
import { ImportProblem } from '../../../domain/import-problem';
import { LIMITS } from '../../../domain/limits';
import { findSecrets, REDACTED } from '../../../text/secrets';
import { sentenceRanges } from '../../../text/sentences';
import { dateReaderFor, type DateReader } from './dates';
import { isGenericHeading, namesInstructions } from './headings';
import { kindNamed } from './kinds';
import { endsInColon, endsSentence, isShortPhrase, refersBack } from './lines';
import { isItem, joinContext, type ListItem, type ListPart } from './list-item';
import { flatMapWithinLimit, isTextTooLarge } from './list-size';
import { withoutMarks } from './marks';
import { outlineOf } from './outline';
import { isStatement, type OutlineNode } from './sections';

/** What the lines of a section have in common. */
interface Section extends Pick<ListItem, 'at' | 'isMention' | 'isInstruction' | 'kind'> {
  path: string[];
}

const COMMENT = /^[ \t]*<!--[^]{0,5000}?-->|<!--.{0,500}?-->(?!`)/gm;
/** Claude Code starts every file that it writes with this sentence. */
const BOILERPLATE = /^This file provides guidance to [^\n]{1,80} in this repo(?:sitory)?\.$/;
/** A file reference for a coding agent, a link definition, or an alert marker. */
const MARKUP_ONLY = /^(?:@\S+\.\w+|\[[^\]]+\]: https?:\S+|\[![A-Z]+\])$/;
const NOTHING = /^[(（]?(?:none|nothing|n\/a|无|暂无|没有)[.。)）]?$/i;
const LABEL = /^([^.!?:：。`]{1,40})(?:: |：)/;

const countOf = (marks: RegExp, text: string): number => text.match(marks)?.length ?? 0;

/** Whether the text ends inside code, a quotation or brackets. */
const endsUnclosed = (piece: string): boolean =>
  [/`/g, /"/g].some((mark) => countOf(mark, piece) % 2 === 1) ||
  countOf(/[(（“「]/g, piece) > countOf(/[)）”」]/g, piece);

/** Splits a long paragraph before sentences that can stand alone. */
function piecesOf(text: string): string[] {
  if (text.length <= LIMITS.learnedCharacters) return [text];
  const pieces: string[] = [];
  let from = 0;
  for (const { start } of sentenceRanges(text).slice(1)) {
    const piece = text.slice(from, start).trim();
    const mayCut =
      piece.length > LIMITS.memoryCharacters / 2 || !(refersBack(text.slice(start, start + 20)) || endsUnclosed(piece));
    if (!mayCut || !endsSentence(piece.slice(-4)) || !/^[\p{L}`]/u.test(text.slice(start, start + 2))) continue;
    pieces.push(piece);
    from = start;
  }
  return [...pieces, text.slice(from)];
}

function itemsOf(text: string, { path, ...section }: Section): ListItem[] {
  // In "Deploys: never on Fridays. Ask Bo first.", the label is the subject of every sentence.
  const first = LABEL.exec(text)?.[1];
  // A later label may reverse the meaning, as in "Likes: figs. Dislikes: olives. Anchovies too."
  let latest: string | undefined;
  return piecesOf(text).map((piece, i) => {
    const own = LABEL.exec(piece)?.[1];
    const about = joinContext(...path, i > 0 ? first : '', own ? '' : latest);
    latest = own ?? latest;
    return { ...section, text: piece, about };
  });
}

/** Starts a section with `text` as its title. Of a long text, only the last sentence is used as the title. */
function subsection(section: Section, text: string): Section {
  const title = piecesOf(text)
    .at(-1)!
    .replace(/(?<!\s)\s*[:：]$/, '');
  return {
    ...section,
    path: [...section.path, title],
    isInstruction:
      isShortPhrase(title) && namesInstructions(title) ? true : section.isInstruction && !isGenericHeading(title),
    kind: kindNamed(title) ?? section.kind,
  };
}

/** The part of a title that is a statement itself, and would be lost if the title were only context. */
function statementInTitle(text: string, children: OutlineNode[]): string {
  if (children.some(isStatement)) return piecesOf(text).slice(0, -1).join(' ');
  // Drop the last sentence, because it introduces something that was skipped.
  if (endsInColon(text)) return text.slice(0, sentenceRanges(text).at(-1)?.start).trim();
  return children.length > 0 || isShortPhrase(text) || isGenericHeading(text) ? '' : text;
}

function* partsOf(nodes: OutlineNode[], section: Section, readDate: DateReader): Generator<ListPart> {
  for (const node of nodes) {
    if ('parts' in node) {
      const { path, ...shared } = section;
      for (const part of node.parts)
        yield isItem(part)
          ? {
              ...shared,
              ...part,
              at: part.at ?? shared.at,
              kind: part.kind ?? shared.kind,
              about: joinContext(...path, part.about),
            }
          : part;
      continue;
    }
    const { text, at, isUndated, isMention = section.isMention } = withoutMarks(node.text, readDate);
    const day = node.isTitle ? readDate(text.replace(/[:：]$/, '')) : undefined;
    const own = { ...section, isMention, at: isUndated ? undefined : (at ?? day ?? section.at) };
    const statement = node.isTitle ? statementInTitle(text, node.children) : text;
    // "34" has a meaning only under a heading such as "Age".
    const saysSomething =
      (section.path.length > 0 ? /[\p{L}\p{N}]/u : /\p{L}/u).test(statement) && !NOTHING.test(statement);
    if (MARKUP_ONLY.test(statement)) yield 'no-text';
    else if (saysSomething) yield* BOILERPLATE.test(statement) ? ['talk' as const] : itemsOf(statement, own);
    if (node.children.length > 0) yield* partsOf(node.children, day ? own : subsection(own, text), readDate);
  }
}

/** Redacts private keys that span several lines, because only the first line identifies them. */
function withoutKeys(text: string): string {
  const keys = findSecrets(text).filter((secret) => secret.includes('\n'));
  const lines = new Set(keys.flatMap((key) => key.split('\n').map((line) => line.trim())));
  return lines.size > 0 ? text.replace(/\S.*/g, (line) => (lines.has(line.trim()) ? REDACTED : line)) : text;
}

export function readMarkdown(text: string, mayBeAnswer = false, readDate = dateReaderFor(text)): ListPart[] {
  if (isTextTooLarge(text)) throw new ImportProblem('list-too-large');
  const outline = outlineOf(withoutKeys(text).replace(COMMENT, ''), { readDate, mayBeAnswer });
  return flatMapWithinLimit(partsOf(outline, { path: [] }, readDate), (part) => [part]);
}
