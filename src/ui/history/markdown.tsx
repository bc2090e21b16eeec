import './markdown.css';
import MarkdownIt, { type Token } from 'markdown-it';
import { createElement, type ComponentChildren, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { createMarker, type Marker } from '../../text/excerpt';
import { termsOf } from '../../text/terms';
import { Highlighted } from './highlighted';

// Raw HTML is kept as text and elements are built from tokens, so a chat cannot inject markup.
const parser = new MarkdownIt({ html: false });

function elementOf(opening: Token, children: ComponentChildren[]): ComponentChildren {
  const { tag, hidden } = opening;
  if (hidden) return children;
  // Headings in a reply must not become part of the page's outline.
  if (/^h\d$/.test(tag)) return <p class="heading">{children}</p>;
  if (tag === 'ol') return <ol start={Number(opening.attrGet('start') ?? 1)}>{children}</ol>;
  if (tag !== 'a') return createElement(tag, {}, children);
  const href = String(opening.attrGet('href'));
  return /^https?:/i.test(href) ? (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  ) : (
    children
  );
}

/** An image is shown as its alt text, because loading it would tell its server that the chat is being read. */
function leafOf({ type, content, children }: Token, marksIn: Marker): ComponentChildren {
  if (children) return nodesOf(children, marksIn);
  if (type === 'hr') return <hr />;
  if (type.endsWith('break')) return <br />;
  const text = <Highlighted text={content} marks={marksIn(content)} />;
  if (type === 'code_inline') return <code>{text}</code>;
  return type === 'fence' || type === 'code_block' ? <pre>{text}</pre> : text;
}

function nodesOf(tokens: Token[], marksIn: Marker): ComponentChildren[] {
  const openings: Token[] = [];
  const levels: ComponentChildren[][] = [[]];
  for (const token of tokens) {
    if (token.nesting === 1) {
      openings.push(token);
      levels.push([]);
      continue;
    }
    const node = token.nesting === 0 ? leafOf(token, marksIn) : elementOf(openings.pop()!, levels.pop()!);
    levels.at(-1)!.push(node);
  }
  return levels[0]!;
}

/** Renders a reply's Markdown and highlights the words of `query`. */
export function Markdown({ text, query }: { text: string; query: string }): JSX.Element {
  const nodes = useMemo(() => nodesOf(parser.parse(text, {}), createMarker(termsOf(query))), [text, query]);
  return (
    <div class="markdown" dir="auto">
      {nodes}
    </div>
  );
}
