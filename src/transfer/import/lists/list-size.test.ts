// These tests time out or run out of memory if the work grows faster than the file, or continues past the limit.
import { expect, test } from 'vitest';
import { fileOf } from '../../../../test/support/exports';
import { LIMITS } from '../../../domain/limits';
import { surveyExport } from '../survey';

const survey = (name, text) => surveyExport([fileOf(text, name)], () => {});
const lines = (count, lineAt) => Array.from({ length: count }, (_, i) => lineAt(i)).join('\n');

test.for([
  ['a.md', '- I keep bees\n'.repeat(LIMITS.memories + 1)],
  ['a.txt', 'Bees buzz. '.repeat(LIMITS.listCharacters / 10)],
  ['a.csv', `text\n${'I keep bees\n'.repeat(1_000_000)}`],
  ['a.json', `[${'"a",'.repeat(1_000_000)}"a"]`],
  ['own.md', `# My memories\n### Facts\n${'- a (2026-01-01)\n'.repeat(500_000)}`],
])('%s over the limit is refused', async ([name, text]) => {
  await expect(survey(name, text)).rejects.toMatchObject({ code: 'list-too-large', file: name });
});

test.for([
  [
    'many columns',
    'a.csv',
    `text${lines(10_000, (i) => `,c${i}`).replaceAll('\n', '')}\n${lines(10_000, (i) => `Hive ${i}`)}`,
    10_000,
  ],
  ['deep front matter', 'a.md', `---\na: ${'['.repeat(100_000)}\n---\n- I keep bees`, 1],
  [
    'a huge heading',
    'a.md',
    `I keep bees.\n# Hives\n## ${'my '.repeat(100_000)}\n${lines(10_000, (i) => `- Hive ${i}`)}`,
    1,
  ],
])('a list with %s is read', async ([, name, text, count]) => {
  expect((await survey(name, text)).statements).toHaveLength(count);
});
