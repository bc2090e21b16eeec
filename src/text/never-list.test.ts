import { expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../domain/settings';
import { isOnNeverList } from './never-list';

it.each([
  [['cat'], 'My cat is Tom', true],
  [['cat'], 'I work in education', false],
  [['New York'], 'I bought a new Skoda', false],
  [['Jose'], 'My brother is José', true],
  [['Jonas, Falcon'], 'I lead project falcon', true],
  [['成都'], '我住在成都', true],
])('the words %j in "%s": %s', (neverWords, text, isOnList) =>
  expect(isOnNeverList(text, { ...DEFAULT_SETTINGS, neverWords })).toBe(isOnList),
);

it.each([
  ["I'm allergic to peanuts", 'food', true],
  ['我对花生过敏', 'food', true],
  ['I take sertraline', 'medicine', true],
  ['I left my job because of depression', 'job', true],
  ['I love peanuts', 'food', false],
  ['My salary is 40k', 'money', false],
])('Health and "%s", which the model labels as %s: %s', (text, topic, isOnList) =>
  expect(isOnNeverList(text, { ...DEFAULT_SETTINGS, neverTopics: ['health'] }, { topic })).toBe(isOnList),
);
