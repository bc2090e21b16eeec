import type { Composer } from '../site';
import { findAll, SELECTORS } from './selectors';

const isInTurn = (element: Element): boolean => element.closest(SELECTORS.turn) !== null;

const editor = (): HTMLElement | null => findAll(SELECTORS.editor).find((found) => !isInTurn(found)) ?? null;

export const composer: Composer = {
  editor,
  frame: () => editor()?.closest('form') ?? editor(),
  sendButton: () => editor()?.closest('form')?.querySelector(SELECTORS.send) ?? null,
  editBoxes: () => findAll(SELECTORS.editBox).filter(isInTurn),
  // Typing a paragraph break by script has been reported to send the message.
  insertion: 'paragraphs',
};
