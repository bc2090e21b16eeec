import { expect, test } from 'vitest';
import { readerContextOf } from './reader-context';

const FILLER = 'This sentence only makes the reply long. '.repeat(12);
const after = (reply, message = 'Which cache should my sister use?') => [
  { role: 'user', text: message },
  { role: 'assistant', text: reply },
];
const LIST = `Two ways.\n1. Redis: shared.\n2. A dict: simple.\n${FILLER}Good luck.`;

test('short turns are shown whole', () => {
  expect(readerContextOf('I live in Graz', after('Redis.'))).toBe('Which cache should my sister use?\n>> Redis.');
});

test('a message that explains itself is read without long turns', () => {
  expect(readerContextOf('Thanks. I live in Graz, so what is near?', after(LIST))).toBe('');
});

test('a choice is read with the options, even if they are two replies back', () => {
  expect(readerContextOf('Go with the second', after(LIST))).toContain('1. Redis 2. A dict');
  expect(readerContextOf('Go with the second', [...after(LIST), ...after('Both are.', 'Safe?')])).toContain(
    '2. A dict',
  );
});

test('an answer is read with its question, and a pronoun with the previous message', () => {
  expect(readerContextOf('Shellfish', after(`${FILLER}Any allergies?`))).toMatch(/\n>> Any allergies\?$/);
  expect(readerContextOf('She works nights', after(`${FILLER}Good luck.`))).toBe(
    'Which cache should my sister use?\n>> Good luck.',
  );
});
