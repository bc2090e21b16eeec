import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { askOf } from '../../../test/support/backups';
import { createUser } from '../../../test/support/user';
import { exportMemories } from './memories';

const NAMES = { language: 'en', account: () => 'Me', space: (id) => (id ? 'Shop' : 'Personal') };

async function exported(format, texts) {
  const user = await createUser();
  for (const text of texts) {
    await user.does.addMemory({ text, kind: 'fact' });
    user.now++;
  }
  return exportMemories(askOf(user), format, NAMES);
}

it('writes CSV whose cells stay text', async () => {
  const risky = ['=HYPERLINK("x")\nsecond line', '+1 555', '-2+3', '@SUM(A1)', '＝1+1', '007', '1/2', '1e5', 'TRUE'];
  const safe = ['我住在成都, "老城"\n第二行', 'Flat 14 pays 900'];
  const csv = await exported('csv', [...risky, ...safe]);
  expect(csv[0]).toBe('\ufeff');
  expect(Papa.parse(csv, { header: true }).data.map(({ text }) => text)).toEqual([
    ...risky.map((text) => `'${text}`),
    ...safe,
  ]);
});

it('escapes markup in a memory when writing Markdown', async () => {
  expect(await exported('md', ['# Big\n<img src=x> [a](b) *c*'])).toMatch(
    /^# My memories\n\n## Me · Personal\n\n### Facts\n\n- \\# Big \\<img src=x> \\\[a]\\\(b\) \\\*c\\\* \(2026-03-0\d\)\n$/,
  );
});

it('writes every memory as JSON, beyond the first page', { timeout: 60_000 }, async () => {
  const rows = Array.from({ length: 1001 }, (_, n) => ({
    text: `=${n}`,
    barredFrom: [],
    confidence: 1,
    createdAt: 0,
    confirmedAt: 0,
  }));
  const ask = async (_, { offset, limit, status }) =>
    status ? { total: 0, rows: [] } : { total: rows.length, rows: rows.slice(offset, offset + limit) };
  const records = JSON.parse(await exportMemories(ask, 'json', NAMES));
  expect(records.map(({ text }) => text)).toEqual(rows.map(({ text }) => text));
  expect(records[0]).toMatchObject({ account: 'Me', created: '1970-01-01T00:00:00.000Z' });
});
