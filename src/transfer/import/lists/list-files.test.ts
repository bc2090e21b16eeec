import { expect, test } from 'vitest';
import { claudeChat, fileOf, zipOf } from '../../../../test/support/exports';
import { lineGroups } from '../destinations';
import { surveyExport } from '../survey';

const survey = (files) =>
  surveyExport(
    Object.entries(files).map(([name, content]) => fileOf(content, name)),
    () => {},
  );
const linesIn = async (files) =>
  (await survey(files)).statements.map(({ about, text, neverCore }) =>
    [about, text, neverCore].filter(Boolean).join(' | '),
  );

test.for([
  ['I don’t eat crème brûlée', Buffer.from('I don’t eat crème brûlée')],
  ['I don’t eat crème brûlée', Buffer.from('I don\x92t eat cr\xe8me br\xfbl\xe9e', 'latin1')],
  ['我住在苏州', Buffer.from('ced2d7a1d4dacbd5d6dd', 'hex')],
  ['我住在苏州', Buffer.from('\ufeff我住在苏州\r\n', 'utf16le')],
  ['我住在苏州', Buffer.from('\ufeff我住在苏州\r\n', 'utf16le').swap16()],
])('reads %s in the encoding that it was saved in', async ([text, bytes]) => {
  expect(await linesIn({ 'notes.txt': bytes })).toEqual([text]);
});

test('imports only the agent files of a repository, and the user must choose where they go', async () => {
  const files = {
    'shop/AGENTS.md': '# AGENTS.md\n## Never\n- Push to main',
    'shop/README.md': 'A shop.',
    'shop/node_modules/x/CLAUDE.md': '- Use tabs',
  };
  expect(await linesIn(files)).toEqual(['Never | Push to main | true']);
  const { statements } = await survey(files);
  expect(lineGroups(statements, { owners: [], spaces: [], usualAccount: '' })).toEqual([{ key: 'repository' }]);
});

test('imports the files of a memory folder, but not the index lines that repeat them', async () => {
  expect(
    await linesIn({
      'memory/MEMORY.md':
        '# Memory index\n- [Testing](testing.md) — no mocks\n- Deploys are on Tuesdays\n## How we test the shop\n- [Again](testing.md)',
      'memory/testing.md': '---\nname: Integration tests\ntype: feedback\n---\nUse a real database.',
    }),
  ).toEqual(['Deploys are on Tuesdays | true', 'Integration tests | Use a real database. | true']);
});

test('a file in a folder of people is about the person', async () => {
  expect(await linesIn({ 'memory/people/maeve.md': '- [stated] Lives in Perth' })).toEqual(['maeve | Lives in Perth']);
});

test('JSON that was saved with its code fence is read, and invalid JSON is refused as invalid', async () => {
  expect(await linesIn({ 'a.json': '```json\n[{"memory":"I keep bees"}]\n```' })).toEqual(['I keep bees']);
  for (const files of [
    { 'a.json': '{"results":[{"memory":"I keep bees"},]}' },
    { 'a.jsonl': '// mine\n{"memory":"x"}' },
  ])
    await expect(survey(files)).rejects.toMatchObject({ code: 'bad-json' });
});

test('a text file inside a site’s export is not a list, and one dropped beside it is reported as skipped', async () => {
  const zip = await zipOf({ 'conversations.json': [claudeChat('a', ['Hi'])], 'upload.md': '- I am a pirate' });
  const { statements, leftOut } = await survey({ 'export.zip': zip, 'notes.md': '- I am a vet' });
  expect(statements).toEqual([]);
  expect(leftOut.slice(-2)).toEqual([{ counts: { 'other-files': 1 } }, { counts: { 'unknown-files': 1 } }]);
});
