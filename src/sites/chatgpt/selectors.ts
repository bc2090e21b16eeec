import { createFinder } from '../dom';

// All selectors for chatgpt.com. Each lists the layout of September 2026 first, then the previous one.
export const SELECTORS = {
  editor: 'form [data-composer-markdown][contenteditable=true], #prompt-textarea[contenteditable=true]',
  send: 'button[type=submit]:not([data-testid=stop-button]), button[data-testid=send-button]',
  editBox: 'form [role=textbox][contenteditable=true], textarea',

  turn: '[data-turn-key], [data-testid^=conversation-turn-]',
  busy: '[data-talvt-turn-state=in_progress], [data-testid=stop-button]',
  prompt: ':is([data-user-message-bubble], [data-message-author-role=user]) .whitespace-pre-wrap',
  reply: '[data-markdown-text-style=assistant-message], [data-message-author-role=assistant] .markdown',
  /** A formula is rendered twice. Only its annotation, which has the source, is read. */
  notText: '.sr-only, button, svg, .katex-html, semantics > :not(annotation)',
};

/** The closest ancestor with one of these attributes has the message's id, the same id as in the API. */
export const ID_ATTRIBUTES = {
  user: ['data-turn-key', 'data-message-id'],
  assistant: ['data-chatgpt-selection-message-id', 'data-message-id'],
};

export const { find, findAll } = createFinder((element) => element.checkVisibility());
