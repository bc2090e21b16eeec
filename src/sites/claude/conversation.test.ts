import { expect, test } from 'vitest';
import { UnexpectedFormat } from '../site';
import { readConversation } from './conversation';

const ROOT = '00000000-0000-4000-8000-000000000000';

const message = (uuid, parent, sender, ...content) => ({
  uuid,
  parent_message_uuid: parent,
  sender,
  text: '',
  content,
});
const text = (words) => ({ type: 'text', text: words });
const chat = (leaf, ...messages) => ({ current_leaf_message_uuid: leaf, chat_messages: messages });

test('follows the current leaf, even when it is not the newest message', () => {
  const { turns } = readConversation(
    chat(
      'a1',
      message('h1', ROOT, 'human', text('I have a cat')),
      message('a1', 'h1', 'assistant', text('Nice')),
      message('h2', ROOT, 'human', text('I have a dog')),
    ),
  );
  expect(turns.map((turn) => turn.text)).toEqual(['I have a cat', 'Nice']);
});

test('keeps only text blocks, and drops turns without text', () => {
  const { turns } = readConversation(
    chat(
      'a2',
      message('h1', ROOT, 'human', { type: 'injected_prompt_block', text: 'The site’s memory' }, text('Hi')),
      message('a1', 'h1', 'assistant', text('<antThinking>Hm</antThinking>One'), { type: 'new_kind' }, text('Two')),
      message('a2', 'a1', 'assistant'),
    ),
  );
  expect(turns.map((turn) => turn.text)).toEqual(['Hi', 'One\n\nTwo']);
});

test.for([
  ['a cycle', chat('a', message('h', 'a', 'human'), message('a', 'h', 'assistant'))],
  ['a missing parent', chat('h', message('h', 'gone', 'human'))],
  ['renamed senders', chat('h', message('h', ROOT, 'person', text('Hi')))],
  ['another shape', { timeline: [] }],
])('refuses %s', ([, json]) => {
  expect(() => readConversation(json)).toThrow(UnexpectedFormat);
});
