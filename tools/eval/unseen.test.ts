// A figure says little about a model that was trained on the cases.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { plainCases, readWords } from './plain-cases';

/** In bytes, so that it is about three words in either language. Shorter texts are ids, labels and "thanks". */
const SHORTEST_TEXT = 13;

const stringsIn = (value: unknown): string[] =>
  typeof value === 'string'
    ? [value]
    : value && typeof value === 'object'
      ? Object.values(value).flatMap(stringsIn)
      : [];

function fieldsOf(path: string): string[] {
  const content = readFileSync(path, 'utf8').trim();
  if (path.endsWith('.tsv')) return content.split(/[\t\n¶]/).map((field) => field.replaceAll('\\n', ' '));
  return (path.endsWith('.jsonl') ? content.split('\n') : [content]).flatMap((json) => stringsIn(JSON.parse(json)));
}

const textsUnder = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(tsv|jsonl?)$/.test(name))
    .flatMap((name) => fieldsOf(join(folder, name)));

/** Without the reader's marks, capitals, spaces and punctuation. */
const lettersOf = (text: string): string => text.toLowerCase().replace(/\{\{[a-z]\||[^\p{L}\p{N}]/gu, '');

const training = textsUnder('training/text');

test('no line of the cases stands in the training text', () => {
  const trained = new Set(training.map(lettersOf));
  const lines = textsUnder('test/cases').filter((text) => Buffer.byteLength(lettersOf(text)) >= SHORTEST_TEXT);
  expect(lines.length).toBeGreaterThan(1000);
  expect(lines.filter((text) => trained.has(lettersOf(text)))).toEqual([]);
});

describe('the plain suite', () => {
  const everything = training.join('\n').toLowerCase();

  test.each(['en', 'zh'])('has no filler in %s that the training text has', async (lang) => {
    const fillers = Object.values((await readWords(lang)).fillers).flat();
    expect(fillers.filter((filler) => everything.includes(filler.toLowerCase()))).toEqual([]);
  });

  test('is the same each time, and every case says the fillers that it is judged by', async () => {
    const cases = await plainCases();
    expect(await plainCases()).toEqual(cases);
    for (const { chats, fillers } of cases) {
      expect(chats.flat().join()).not.toMatch(/[{}]|undefined/);
      expect(fillers).not.toContain('');
      for (const filler of fillers) expect(chats[0]!.at(-1)!.toLowerCase()).toContain(filler.toLowerCase());
    }
  });
});
