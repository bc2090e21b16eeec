import { fnv1a } from '../text/fnv';

const PARAGRAPHS = 'p, div, ul, ol, table, h1, h2, h3, h4, h5, h6';
const ICON_GLYPHS = /[\ue000-\uf8ff]/g;

const keepsSpaces = (element: Element): boolean => getComputedStyle(element).whiteSpaceCollapse !== 'collapse';

function shownText({ data, parentElement, previousSibling }: Text): string {
  if (keepsSpaces(parentElement!)) return data;
  const opensLine = previousSibling instanceof Element && previousSibling.matches(`${PARAGRAPHS}, li, tr, pre, br`);
  return (opensLine ? data.trimStart() : data).replace(/\s+/g, ' ');
}

function textOf(node: Node, skipped: string): string {
  if (node instanceof Text) return shownText(node);
  if (!(node instanceof Element) || node.matches(skipped)) return '';
  if (node.matches('br')) return '\n';
  if (node.matches('pre')) return `\n\n\`\`\`\n${(node.querySelector('code') ?? node).textContent}\n\`\`\`\n\n`;
  const inner = Array.from(node.childNodes, (child) => textOf(child, skipped)).join('');
  if (node.matches('code')) return `\`${inner}\``;
  if (node.matches('blockquote')) return `\n\n${inner.trim().replace(/^/gm, '> ')}\n\n`;
  if (node.matches('li')) return `- ${inner.trim()}\n`;
  if (node.matches('tr')) return `${inner}\n`;
  if (node.matches('td, th')) return `${inner} | `;
  if (!node.matches(PARAGRAPHS)) return inner;
  return `\n\n${keepsSpaces(node) ? inner : inner.trim()}\n\n`;
}

/**
 * Converts rendered Markdown to text. Code and quotations get their Markdown marks back, so they are not read as the
 * user's own words.
 */
export const renderedText = (elements: Element[], skipped: string): string =>
  elements
    .map((element) => textOf(element, skipped))
    .join('')
    .replace(ICON_GLYPHS, '')
    .replace(/\n\s*\n/g, '\n\n')
    .trim();

/** An id for a row that has none. */
export const idFromText = (text: string): string => `text-${text.length}-${(fnv1a(text) >>> 0).toString(36)}`;
