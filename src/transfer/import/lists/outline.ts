// Parses Markdown or plain text into an outline, with each line under its headings and parent items.
import { minBy } from 'es-toolkit';
import type { DateReader } from './dates';
import { fencedLists } from './fenced-lists';
import { isGenericHeading } from './headings';
import {
  asOneLine,
  asStrictMarkdown,
  endsInColon,
  endsSentence,
  isAllEmphasis,
  isShortPhrase,
  isFirstPersonStatement,
  isUnfinished,
  markedTitle,
  isTitleOf,
  TAG,
  unwrapLines,
} from './lines';
import { blocksOf, isList, plainTextOf, type MarkdownBlock } from './markdown';
import { isStatement, RANK, Sections, type OutlineLine, type OutlineNode } from './sections';
import { readTable } from './tables';
import { closesAnswer, closesAnyList, opensAnswer } from './talk';

interface OutlineOptions {
  readDate: DateReader;
  /** The text may be an assistant's answer, with remarks before and after the list. */
  mayBeAnswer: boolean;
}

/** A code block up to this size may complete the sentence before it. */
const SHORT_CODE = { lines: 3, characters: 200 };
const LAYOUT_TAG = /^(?:details|div|p|br|hr|img|a|center|picture|source|table|tr|td)$/i;
const POINTS_AHEAD = /\b(?:following|below|these)\b|以下|下列|如下|下面/i;

class OutlineReader {
  private readonly source: string[];
  private readonly blocks: MarkdownBlock[];
  private readonly fenced: Set<MarkdownBlock>;

  constructor(
    text: string,
    private readonly options: OutlineOptions,
  ) {
    const markdown = asStrictMarkdown(withoutIndent(text), options.readDate);
    this.source = markdown.split('\n');
    this.blocks = blocksOf(markdown);
    this.fenced = new Set(options.mayBeAnswer ? fencedLists(this.blocks, options.readDate) : []);
  }

  read(blocks = this.blocks): OutlineNode[] {
    const sections = new Sections();
    for (const [i, block] of blocks.entries()) {
      const { type, token, content, children } = block;
      if (type === 'heading') sections.start(Number(token.tag[1]), plainTextOf(content));
      else if (type === 'hr') sections.end(RANK.bold);
      else if (type === 'paragraph') this.addParagraph(sections, block, blocks[i + 1]);
      else if (isList(block)) this.addList(sections, block);
      else if (type === 'table') sections.add({ parts: readTable(rowsOf(block), this.options.readDate) });
      else if (type === 'blockquote') sections.addAll(this.read(children));
      else this.addCode(sections, block);
      // A list continues after a code example.
      const next = blocks[isList(block) && blocks[i + 1]?.type === 'fence' ? i + 2 : i + 1];
      if (!sections.emptyLabel && !isList(next)) sections.end(RANK.label);
    }
    return sections.nodes;
  }

  private linesOf({ content, token }: MarkdownBlock): string[] {
    const indentAt = (index: number): number => this.source[token.map![0] + index]!.search(/\S/);
    const lines = content.split('\n').map((line) => line.trim());
    return unwrapLines(lines, (index) => indentAt(index) > indentAt(0) && !lines[index]!.startsWith('- '));
  }

  private isAssistantRemark(line: string, paragraph: MarkdownBlock, isFirst: boolean, isLast: boolean): boolean {
    if (!this.options.mayBeAnswer || paragraph.token.level > 0) return false;
    if (this.fenced.size > 0) return opensAnswer(line) || !(endsInColon(line) || isAllEmphasis(line));
    const [first, before, last] = [this.blocks[0]!, this.blocks.at(-2), this.blocks.at(-1)];
    if (isFirst && paragraph === first) return opensAnswer(line);
    if (!isLast || paragraph !== last) return false;
    if (opensAnswer(first.content)) return closesAnswer(line);
    return before !== undefined && before.type !== 'paragraph' && before.type !== 'heading' && closesAnyList(line);
  }

  private addParagraph(sections: Sections, paragraph: MarkdownBlock, next?: MarkdownBlock): void {
    const lines = this.linesOf(paragraph);
    for (const [i, line] of lines.entries()) {
      const [text, tag, isLast] = [plainTextOf(line), TAG.exec(line), i === lines.length - 1];
      const title = markedTitle(line);
      const leadsList = isLast && (isList(next) || next?.type === 'table');
      const emphasisRank = /^(?:\*\*|__)/.test(line) ? RANK.bold : RANK.italic;
      if (tag?.[1]) sections.end(RANK.tag);
      else if (tag) sections.start(RANK.tag, LAYOUT_TAG.test(tag[2]!) ? '' : tag[2]!.replace(/[-_]/g, ' '));
      else if (this.isAssistantRemark(line, paragraph, i === 0, isLast)) sections.add({ parts: ['talk'] });
      else if (isGenericHeading(text)) sections.start(RANK.bold, text);
      else if (title) sections.start(RANK.bold, plainTextOf(title));
      else if (isAllEmphasis(line) && !endsSentence(line) && (leadsList || isShortPhrase(text) || endsInColon(line))) {
        sections.end(emphasisRank);
        sections.start(leadsList || next?.type === 'fence' ? RANK.label : emphasisRank, text);
      } else if (endsInColon(text) || (i === 0 && isTitleOf(line, lines[1]))) sections.start(RANK.label, text);
      else if (leadsList && (POINTS_AHEAD.test(text) || !(endsSentence(text) || isFirstPersonStatement(text))))
        sections.start(RANK.label, text, isShortPhrase(text) || endsSentence(text) || isUnfinished(text));
      else sections.add({ text, children: [] });
    }
  }

  private addList(sections: Sections, list: MarkdownBlock): void {
    // An item such as "Never:" with no children is the title of the items after it.
    const items = new Sections();
    for (const { children } of list.children) {
      const [first, ...rest] = children;
      if (first?.type !== 'paragraph') {
        items.addAll(this.read(children));
        continue;
      }
      const item: OutlineLine = { text: plainTextOf(asOneLine(first.content)), children: [] };
      item.children = this.read(finishWithCode(item, rest[0]) ? rest.slice(1) : rest);
      const isParent = item.children.some(isStatement);
      if (rest.length === 0 && endsInColon(item.text)) items.start(RANK.label, item.text);
      else
        items.add({
          ...item,
          isTitle:
            endsInColon(item.text) ||
            (isParent && (isUnfinished(item.text) || (isShortPhrase(item.text) && !isFirstPersonStatement(item.text)))),
        });
    }
    sections.addAll(items.nodes);
  }

  private addCode(sections: Sections, block: MarkdownBlock): void {
    const isText = this.fenced.has(block) || (block.type === 'code_block' && block.content.startsWith('- '));
    const label = sections.emptyLabel;
    if (isText) sections.addAll(outlineOf(block.content, { ...this.options, mayBeAnswer: false }));
    else if (label && finishWithCode(label, block)) sections.end(RANK.label);
    else sections.add({ parts: ['code'] });
  }
}

/** Joins "Run the tests with:" and the command under it into one statement. */
function finishWithCode(line: OutlineLine, block?: MarkdownBlock): boolean {
  if (block?.type !== 'fence' && block?.type !== 'code_block') return false;
  const code = block.content.split('\n').flatMap((one) => one.trim() || []);
  const isShort = code.length <= SHORT_CODE.lines && block.content.length <= SHORT_CODE.characters;
  if (!endsInColon(line.text) || code.length === 0 || !isShort) return false;
  Object.assign(line, { text: `${line.text} ${code.map((one) => `\`${one}\``).join(' ')}`, isTitle: false });
  return true;
}

const rowsOf = (table: MarkdownBlock): string[][] =>
  table.children.flatMap((part) => part.children.map((row) => row.children.map(({ content }) => plainTextOf(content))));

/** Text that is indented as a whole is not a code block. */
function withoutIndent(text: string): string {
  const lines = text.split('\n');
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const least = minBy(indents, (indent) => indent) ?? 0;
  return least > 0 ? lines.map((line) => line.slice(least)).join('\n') : text;
}

export const outlineOf = (text: string, options: OutlineOptions): OutlineNode[] =>
  new OutlineReader(text, options).read();
