import { expect, test } from 'vitest';
import { renderBrief } from './markdown-notes';

test('a brief is headed in the language of most of its memories', () => {
  const heading = (...texts) =>
    renderBrief(
      '',
      texts.map((text) => ({ text, kind: 'fact' })),
    ).split('\n')[0];
  expect(heading('I am a vet', 'I like figs', '我从小就对花生过敏')).toBe('# Brief');
  expect(heading('I am a vet', '我不吃香菜', '我住在苏州')).toBe('# 简报');
});

test('a line of a brief keeps its context', () => {
  expect(renderBrief('', [{ text: 'Use emojis', context: { about: 'Never' }, kind: 'fact' }])).toMatch(
    /Never.*Use emojis/,
  );
});
