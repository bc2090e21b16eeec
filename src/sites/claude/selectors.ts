import { createFinder } from '../dom';

// All selectors for claude.ai. None depends on the interface language.
export const SELECTORS = {
  editor: '[data-testid=chat-input][contenteditable=true]',
  dictating: '[data-testid=chat-input][contenteditable=false]',
  frame: 'fieldset, [data-cds=ChatComposer]',
  send: 'button[data-testid=chat-input-send]',
  stop: '[data-testid=chat-input-stop]',
  editBox: '[data-testid=message-edit-box] textarea',

  chatRoot: '[data-conv-id]',
  streaming: '[data-is-streaming=true]',
  prompt: '[data-testid=user-message]',
  /** The merged front end, then two versions of the legacy one. */
  reply: '[data-testid=assistant-message], .font-claude-response, .font-claude-message',
  replyText: '[data-perf-reply-text], .standard-markdown, .font-claude-message .grid-cols-1',
  keyed: '[data-turn-key]',
  notText: '.sr-only, [data-find-omitted], [data-cds=TurnStatus], [role=toolbar], button, svg',
  /** The previous chat can stay in the DOM inside this element. */
  leftBehind: '[inert][aria-hidden=true]',
};

export const { find, findAll } = createFinder((element) => !element.closest(SELECTORS.leftBehind));
