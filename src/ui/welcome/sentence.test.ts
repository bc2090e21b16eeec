import { expect, it } from 'vitest';
import { sentenceOf } from './sentence';

it.each([
  ['I live in', ' Lisbon ', 'I live in Lisbon'],
  ['I live in', 'India', 'I live in India'],
  ['I live in', 'my van', 'I live in my van'],
  ['I live in', 'i live in leeds', 'i live in leeds'],
  ['I live in', 'in Porto', 'I live in Porto'],
  ['I live in', 'we just moved to York', 'we just moved to York'],
  ['I live in', 'My home is Graz', 'My home is Graz'],
  ['I don’t eat', 'dont eat pork', 'I dont eat pork'],
  ['I don’t eat', "I'm vegan", "I'm vegan"],
  ['I work as', 'I.T. support', 'I work as I.T. support'],
  ['I work as', 'as a nurse', 'I work as a nurse'],
  ['我住在', '杭州', '我住在杭州'],
  ['我住在', '我住在杭州', '我住在杭州'],
  ['我住在', '住在杭州', '我住在杭州'],
  ['我住在', '我妈家', '我住在我妈家'],
  ['我的职业是', '我是护士', '我是护士'],
  ['我的职业是', '我的职业是护士', '我的职业是护士'],
  ['我希望回答', '答案要短', '我希望回答答案要短'],
])('%s + %s', (opening, typed, sentence) => expect(sentenceOf(opening, typed)).toBe(sentence));
