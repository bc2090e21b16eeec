import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { isTyped } from './typed';

const scratch = mkdtempSync(join(tmpdir(), 'keepsake-'));
const event = {
  session_id: 's',
  cwd: scratch,
  prompt: 'hi',
  prompt_id: 'p2',
  transcript_path: join(scratch, 't.jsonl'),
};
const typed = { type: 'user', promptId: 'p2', origin: { kind: 'human' } };
const lines = (...rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

afterAll(() => rmSync(scratch, { recursive: true }));

test.each([
  ['a scheduled prompt', lines({ type: 'user', promptId: 'p2', isMeta: true })],
  ['a script’s prompt', lines({ type: 'user', promptId: 'p2' })],
  ['a subagent’s prompt', lines({ ...typed, isSidechain: true })],
  ['a task’s result', lines({ ...typed, origin: { kind: 'task-notification' } })],
  ['a prompt that only another row names', lines({ ...typed, promptId: 'p1', message: 'p2' })],
  [
    'a row that a model has written inside its own',
    lines({ type: 'assistant', input: typed, text: `\n${lines(typed)}` }),
  ],
  ['an unknown format', 'p2 human'],
])('%s does not count as typed', async (_, transcript) => {
  writeFileSync(event.transcript_path, transcript);
  expect(await isTyped(event, 100)).toBe(false);
});

test('a typed prompt is found when its row is written late, at the end of a long transcript', async () => {
  rmSync(event.transcript_path, { force: true });
  const found = isTyped(event, 50_000);
  await expect(isTyped(event, 100)).resolves.toBe(false);
  appendFileSync(event.transcript_path, lines({ image: 'x'.repeat(17_000_000) }, typed));
  expect(await found).toBe(true);
});
