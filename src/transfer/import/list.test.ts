import { expect, test } from 'vitest';
import { readPasted } from './list';

const read = (text) =>
  readPasted(text).map(({ text: words, at }) => (at ? `${new Date(at).toISOString().slice(0, 10)} ${words}` : words));

test('takes the code block of an answer, without its headings or the talk around it', () => {
  const answer =
    'Sure, here it is.\r\n```text\r\n## Instructions\r\n[2025-03-14] - Keep it short.\r\n\r\nIdentity\r\n[unknown] - I live in Leeds.\r\nProjects:\r\n(none)\r\n```\r\nThat is everything.';
  expect(readPasted(answer).map(({ isInstruction }) => isInstruction)).toEqual([true, false]);
  expect(read(answer)).toEqual(['2025-03-14 Keep it short.', 'I live in Leeds.']);
});

test.for([
  ['- I like figs', 'I like figs'],
  ['12) **Diet:** vegan', 'Diet: vegan'],
  ['1. [March 4, 2025] – I moved', '2025-03-04 I moved'],
  ['* [2025-03] I moved', '2025-03-01 I moved'],
  ['2025/3/4: I moved', '2025-03-04 I moved'],
  ['[25/03/2025] I moved', '2025-03-25 I moved'],
  ['[03/04/2025] I moved', '2025-01-01 I moved'],
  ['1、【2025年3月4日】我搬到了苏州', '2025-03-04 我搬到了苏州'],
  ['• [未知] - 我不吃香菜', '我不吃香菜'],
  ['[Rust] is my main language', '[Rust] is my main language'],
  ['3.5 years in Leeds', '3.5 years in Leeds'],
  ['```\nAn answer that was cut off', 'An answer that was cut off'],
])('reads %s', ([line, item]) => expect(read(line)).toEqual([item]));

test('leaves out repeats, secrets and our own block, and cuts a paragraph into sentences', () => {
  const long = `I ${'really '.repeat(45)}like figs.`;
  const block = '<memory>\nNotes from my earlier chats.\n[fact] I live in Graz\n</memory>';
  expect(read(`I am a vet\ni am a vet.\nMy password is hunter2!x\n${long} I have a dog.\n${block}`)).toEqual([
    'I am a vet',
    long,
    'I have a dog.',
  ]);
});

test.for([
  "Sure! Here is what I know about you.\n\n- I am a vet\n- Let me know when I am wrong\n\nLet me know if you'd like me to update anything!",
  '好的，以下是我记得的内容。\nI am a vet\nLet me know when I am wrong\n如有遗漏，请随时告诉我。',
])('leaves out the talk around a list that has no code block: %j', (answer) => {
  expect(read(answer)).toEqual(['I am a vet', 'Let me know when I am wrong']);
});
