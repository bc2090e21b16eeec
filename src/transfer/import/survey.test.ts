import { expect, test } from 'vitest';
import { claudeChat, claudeProject, fileOf, zipOf } from '../../../test/support/exports';
import { LIMITS } from '../../domain/limits';
import { surveyExport } from './survey';

const CHATS = [claudeChat('a', ['我住在苏州']), claudeChat('b', ['Hello'])];
const JSON_TEXT = JSON.stringify(CHATS, null, 2);
const MANIFEST = { version: 1, data_files: [{ category: 'conversations', export_url: 'https://example.invalid/x' }] };

const survey = async (...files) => surveyExport(await Promise.all(files), () => {});
const zipped = () => zipOf({ 'data/conversations.json': CHATS, 'photo.png': new Uint8Array(300_000).fill(137) });

async function withBytes(file, change) {
  const bytes = Buffer.from(await (await file).arrayBuffer());
  return fileOf(change(bytes) ?? bytes, 'export.zip');
}

test.for([
  ['a byte-order mark and Windows line endings', () => [fileOf(`\uFEFF${JSON_TEXT.replaceAll('\n', '\r\n')}`)]],
  ['UTF-16', () => [fileOf(Buffer.from(`\uFEFF${JSON_TEXT}`, 'utf16le'))]],
  ['another name', () => [fileOf(JSON_TEXT, 'backup (1).txt')]],
  ['one chat to a line', () => [fileOf(CHATS.map((chat) => JSON.stringify(chat)).join('\n'))]],
  ['a zip', () => [zipped()]],
  ['odd paths in its zip', () => [zipOf({ '/conversations.json': CHATS, '../x': 'x', 'C:/y': 'y' })]],
  ['a zip zipped again', async () => [zipOf({ '__MACOSX/._x': '\0\0', 'x.dat': await zipped() })]],
  [
    'several parts and their manifest',
    () => [zipOf({ x: [CHATS[1]] }, '1'), zipOf({ x: [CHATS[0]] }, '0'), fileOf(MANIFEST)],
  ],
  ['the same export twice', () => [zipped(), fileOf(CHATS)]],
])('reads an export with %s', async ([, files]) => {
  const { chats, problems } = await survey(...(await files()));
  expect(chats.map(({ key, turns }) => [key, turns]).toSorted()).toEqual([
    ['claude:a', 2],
    ['claude:b', 2],
  ]);
  expect(problems).toEqual([]);
});

const claimingSize = (size) => (bytes) => {
  for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at + 1)) > 0;) bytes.writeUInt32LE(size, at + 24);
};

test.for([
  ['manifest', () => fileOf(MANIFEST)],
  ['own-file', () => fileOf('{"format":"keepsake-backup","version":1}\n{"type":"end"}')],
  ['empty', () => fileOf('')],
  ['not-an-export', () => fileOf('%PDF-1.7')],
  ['not-an-export', () => fileOf({ name: 'a package', version: '1' })],
  ['no-chats', () => zipOf({ 'users.json': [{ uuid: 'me', full_name: 'Ada', email_address: 'a@example.invalid' }] })],
  ['cut-off', () => fileOf(JSON_TEXT.slice(0, -100))],
  ['cut-off', () => fileOf(JSON_TEXT.slice(0, 30))],
  ['cut-off', () => withBytes(zipped(), (bytes) => bytes.subarray(0, 400))],
  ['damaged', () => fileOf(JSON_TEXT.replace('"Hello"', 'Hello'))],
  [
    'damaged',
    () => withBytes(zipOf({ c: CHATS }, 'x', { level: 0 }), (bytes) => void bytes.write('J', bytes.indexOf('Hello'))),
  ],
  ['damaged', () => withBytes(zipOf({ c: CHATS }), claimingSize(100))],
  ['password', () => zipOf({ c: CHATS }, 'x', { password: 'open' })],
  ['zips-too-deep', async () => zipOf({ a: await zipOf({ b: await zipped() }) })],
  ['json-too-deep', () => fileOf('['.repeat(100_000))],
  ['too-large', () => withBytes(zipOf({ a: CHATS, b: CHATS, c: CHATS }), claimingSize(4e9))],
])('refuses with %s', async ([code, file]) => {
  await expect(survey(file())).rejects.toMatchObject({ code });
});

test('refuses too many files before opening one', async () => {
  const files = Array.from({ length: LIMITS.exportFiles + 1 }, () => ({ size: 1 }));
  await expect(surveyExport(files, () => {})).rejects.toMatchObject({ code: 'too-many-files' });
});

test('a broken attachment is reported, and the export is read', async () => {
  const { chats, problems } = await survey(zipOf({ 'conversations.json': CHATS, 'upload.json': '{"a": [1,' }));
  expect(chats).toHaveLength(2);
  expect(problems).toEqual([{ code: 'cut-off', file: 'upload.json' }]);
});

test('chats that cannot be imported are counted with their cause', async () => {
  const { skipped } = await survey(
    fileOf([
      claudeChat('blank', []),
      { ...claudeChat('ghost', ['Hi']), is_temporary: true },
      claudeChat('huge', ['x'.repeat(LIMITS.messageCharacters + 1)]),
      claudeChat('x'.repeat(300), ['Hi']),
    ]),
  );
  expect(skipped.map(({ reason }) => reason)).toEqual(['empty', 'private', 'too-large', 'unreadable']);
});

test('a message over the limit is skipped with its reply, but the rest of its chat is imported', async () => {
  const file = fileOf([claudeChat('a', ['Hi', 'x'.repeat(LIMITS.messageCharacters + 1), 'Bye'])]);
  const { chats, leftOut } = await survey(file);
  expect([chats[0].turns, leftOut[0].counts['long-messages']]).toEqual([4, 1]);
});

test('lists project instructions and memory files, but no project document', async () => {
  const memories = {
    account_uuid: 'me',
    conversations_memory: '**Work context**\n\nAda is a vet.',
    memory_files: [
      { path: '/food.md', content: '---\nname: food\n---\n- Likes figs', updated_at: '2026-01-02T00:00:00Z' },
    ],
    project_memories: { p: 'The shop runs on Rails.' },
  };
  const { statements } = await survey(
    zipOf({ 'projects/p.json': claudeProject('p', 'Answer in French.'), m: memories }),
  );
  expect(statements.map(({ text, project, at }) => [text, project?.name, at])).toEqual([
    ['The shop runs on Rails.', 'Project p', undefined],
    ['Likes figs', undefined, Date.parse('2026-01-02T00:00:00Z')],
    ['Answer in French.', 'Project p', Date.parse('2026-02-01T10:00:00Z')],
  ]);
});
