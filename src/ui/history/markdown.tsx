import './markdown.css';
import MarkdownIt, { type Token } from 'markdown-it';
import { createElement, type ComponentChildren, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { createMarker, type Marker } from '../../text/excerpt';
import { termsOf } from '../../text/terms';
import { Marked } from './marked';

// HTML stays text, and elements are made from the tokens, so nothing in a chat can become markup of ours.
const parser = new MarkdownIt({ html: false });

function elementOf(opening: Token, children: ComponentChildren[]): ComponentChildren {
  const { tag, hidden } = opening;
  if (hidden) return children;
  // A reply's headings are not the page's.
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

/** An image gives only its description: loading it would tell its server that the chat is being read. */
function leafOf({ type, content, children }: Token, marksIn: Marker): ComponentChildren {
  if (children) return nodesOf(children, marksIn);
  if (type === 'hr') return <hr />;
  if (type.endsWith('break')) return <br />;
  const text = <Marked text={content} marks={marksIn(content)} />;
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

/** A reply as the site showed it, with the words of `query` marked. */
export function Markdown({ text, query }: { text: string; query: string }): JSX.Element {
  const nodes = useMemo(() => nodesOf(parser.parse(text, {}), createMarker(termsOf(query))), [text, query]);
  return (
    <div class="markdown" dir="auto">
      {nodes}
    </div>
  );
}
