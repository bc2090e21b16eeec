// Parses Markdown into a tree of blocks, and converts inline markup to plain text.
import MarkdownIt, { type Token } from 'markdown-it';

export interface MarkdownBlock {
  /** The markdown-it token type, such as `heading`, `list_item` or `fence`. */
  type: string;
  token: Token;
  /** The source of a paragraph, heading or cell, or the lines of a code block. */
  content: string;
  children: MarkdownBlock[];
}

// "[unknown]: …" is a line of a list, not a link definition. Inline markup is parsed later, one statement at a time.
const blockParser = new MarkdownIt().disable(['reference', 'inline']);
const inlineParser = new MarkdownIt();

export function blocksOf(markdown: string): MarkdownBlock[] {
  const open: Pick<MarkdownBlock, 'content' | 'children'>[] = [{ content: '', children: [] }];
  for (const token of blockParser.parse(markdown, {})) {
    if (token.nesting < 0) open.pop();
    else if (token.type === 'inline') open.at(-1)!.content = token.content;
    else {
      const block = { type: token.type.replace(/_open$/, ''), token, content: token.content, children: [] };
      open.at(-1)!.children.push(block);
      if (token.nesting > 0) open.push(block);
    }
  }
  return open[0]!.children;
}

export const isList = (block?: MarkdownBlock): boolean =>
  block?.type === 'bullet_list' || block?.type === 'ordered_list';

const inlineTokens = (source: string): Token[] => inlineParser.parseInline(source, {})[0]?.children ?? [];

/** For Markdown that a program has escaped correctly. */
export const unescaped = (source: string): string =>
  inlineTokens(source)
    .map(({ content, type, tag, markup }) => (type === 'softbreak' ? ' ' : tag === 's' ? markup : content))
    .join('');

/** `__init__.py`, `2*3*4` and globs are not meant as emphasis. */
function isLiteral(tokens: Token[], opening: number): boolean {
  const { markup } = tokens[opening]!;
  const [before, inside, after] = [-1, 1, 3].map((step) => tokens[opening + step]);
  if (markup === '__') return /^[a-z_]+$/.test(inside?.content ?? '');
  if (markup === '**') return Boolean(inside?.content.startsWith('/') && before?.content.endsWith('/'));
  return markup === '*' && (/[\w/]$/.test(before?.content ?? '') || /^[./]\w/.test(after?.content ?? ''));
}

const WIKI_LINK = /\[\[(?:[^[\]|]+\|)?([^[\]]+)\]\]/g;
/** The Markdown parser misses the emphasis in "**饮食：**素食". */
const CODE_OR_BOLD = /`[^`]*`|\*\*(?!\/)((?:`[^`]*`|[^*`]){1,2000})\*\*/g;

/** Code keeps its backticks, and a web link keeps its URL. Struck-out text is dropped. */
export function plainTextOf(source: string): string {
  const tokens = inlineTokens(source.replace(/<br ?\/?>/g, ' '));
  const closings: string[] = [];
  let [words, struck] = ['', 0];
  for (const [i, token] of tokens.entries()) {
    const { type, content, markup, nesting } = token;
    if (token.tag === 's') struck += nesting;
    else if (struck > 0) continue;
    else if (nesting < 0) words += closings.pop() ?? '';
    else if (type === 'link_open') {
      const address = String(token.attrGet('href'));
      closings.push(/^https?:/.test(address) && address !== tokens[i + 1]?.content ? ` (${address})` : '');
    } else if (nesting > 0) {
      closings.push(isLiteral(tokens, i) ? markup : '');
      words += closings.at(-1);
    } else if (type === 'code_inline') words += `\`${content}\``;
    else if (type === 'text') words += content.replace(WIKI_LINK, '$1');
    else if (type !== 'image') words += ' ';
  }
  return words
    .replace(CODE_OR_BOLD, (code, bold?: string) => bold ?? code)
    .replace(/\s+/g, ' ')
    .trim();
}
