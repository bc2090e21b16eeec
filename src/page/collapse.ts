import { findBlocks } from '../text/block';
import './collapse.css';
import type { Wording } from './wording';

// The site's framework owns these nodes, so collapsing only sets attributes, and the style sheet does the rest.
const HEAD = 'data-keepsake-fold';
const REST = 'data-keepsake-folded';

const checkedLengths = new WeakMap<Element, number>();

export function removeCollapsing(within: ParentNode): void {
  for (const element of within.querySelectorAll(`[${HEAD}], [${REST}]`)) {
    for (const name of [HEAD, REST, 'role', 'tabindex', 'aria-expanded']) element.removeAttribute(name);
  }
}

/** Collapses the block of a sent message to one line, if the block shares no paragraph with other text. */
export function collapseBlock(prompt: HTMLElement, words: Wording): void {
  const { length } = prompt.textContent;
  if (checkedLengths.get(prompt) === length) return;
  checkedLengths.set(prompt, length);
  removeCollapsing(prompt);

  const paragraphs = [...prompt.querySelectorAll('p')];
  const texts = paragraphs.map(({ textContent }) => textContent.trim());
  const text = texts.join('\n');
  const block = findBlocks(text).at(-1);
  if (block?.end !== text.length) return;
  let offset = 0;
  const starts = texts.map(({ length: size }) => (offset += size + 1) - size - 1);
  const first = texts.findIndex((paragraph, i) => paragraph && starts[i] === block.start);
  if (first < 0) return;

  const [head, ...rest] = paragraphs.slice(first);
  const attributes = { [HEAD]: words.collapsedBlock, role: 'button', tabindex: '0', 'aria-expanded': 'false' };
  for (const [name, value] of Object.entries(attributes)) head!.setAttribute(name, value);
  for (const paragraph of rest) paragraph.setAttribute(REST, '');
}

export function toggleCollapsed(event: MouseEvent | KeyboardEvent): void {
  const head = event.target;
  if (!(head instanceof Element) || !head.hasAttribute(HEAD)) return;
  const activated = 'key' in event ? event.key === 'Enter' || event.key === ' ' : getSelection()?.isCollapsed;
  if (!activated) return;
  event.preventDefault();
  head.ariaExpanded = String(head.ariaExpanded !== 'true');
}
