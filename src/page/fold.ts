import { findBlocks } from '../text/block';
import './fold.css';
import type { Wording } from './wording';

// The site's framework owns these nodes, so folding only sets attributes, and the style sheet does the rest.
const HEAD = 'data-keepsake-fold';
const REST = 'data-keepsake-folded';

const examined = new WeakMap<Element, number>();

export function unfold(within: ParentNode): void {
  for (const folded of within.querySelectorAll(`[${HEAD}], [${REST}]`)) {
    for (const name of [HEAD, REST, 'role', 'tabindex', 'aria-expanded']) folded.removeAttribute(name);
  }
}

/** Shows our block in a sent message as one line, provided that it has paragraphs to itself. */
export function foldBlock(prompt: HTMLElement, words: Wording): void {
  const { length } = prompt.textContent;
  if (examined.get(prompt) === length) return;
  examined.set(prompt, length);
  unfold(prompt);

  const paragraphs = [...prompt.querySelectorAll('p')];
  const texts = paragraphs.map(({ textContent }) => textContent.trim());
  const text = texts.join('\n');
  const block = findBlocks(text).at(-1);
  if (block?.end !== text.length) return;
  let offset = 0;
  const first = texts.findIndex((one) => (offset += one.length + 1) - one.length - 1 === block.start && one);
  if (first < 0) return;

  const [head, ...rest] = paragraphs.slice(first);
  const attributes = { [HEAD]: words.folded, role: 'button', tabindex: '0', 'aria-expanded': 'false' };
  for (const [name, value] of Object.entries(attributes)) head!.setAttribute(name, value);
  for (const paragraph of rest) paragraph.setAttribute(REST, '');
}

export function toggleFold(event: MouseEvent | KeyboardEvent): void {
  const head = event.target;
  if (!(head instanceof Element) || !head.hasAttribute(HEAD)) return;
  const activated = 'key' in event ? event.key === 'Enter' || event.key === ' ' : getSelection()?.isCollapsed;
  if (!activated) return;
  event.preventDefault();
  head.ariaExpanded = String(head.ariaExpanded !== 'true');
}
