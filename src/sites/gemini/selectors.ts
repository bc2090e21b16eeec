import { createFinder } from '../dom';

// All selectors for gemini.google.com. None depends on the interface language.
export const SELECTORS = {
  editor: 'input-area-v2 rich-textarea .ql-editor[role=textbox]',
  frame: 'input-area-v2',
  send: 'button.send-button, .send-button button',
  editBox: 'user-query :is(textarea, [role=textbox][contenteditable=true])',

  exchange: '.conversation-container[id]',
  busy: 'pending-request, thinking-dots-animation, .send-button.stop, model-response [aria-busy=true]',
  prompt: 'user-query',
  promptLine: 'p',
  reply: 'model-response message-content .markdown',
  notText: 'model-thoughts, .cdk-visually-hidden, .attachment-container, button, mat-icon, svg',
  title: 'conversations-list a[aria-current=page]',
  temporary: 'chat-window.is-temporary-chat, .temp-chat-on',
  dark: '.theme-host.dark-theme',

  accountLink: 'a[href*="accounts.google.com/SignOutOptions"]',
  signInLink: 'a[href*="accounts.google.com/ServiceLogin"]',
};

export const { find, findAll } = createFinder((element) => element.checkVisibility());
