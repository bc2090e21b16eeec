import { expect, test } from 'vitest';
import { LEVELS, loadEmbeddingTable, ROWS_PER_PART, WIDTH } from '../../src/model/embedding-table';
import { packTable } from '../../tools/model/pack-table';
import { cosine } from './compare';

const unit = (values) => values.map((value) => value / Math.hypot(...values));

test('each row comes back with its length, and as exactly as its level promises', async () => {
  const leastCosine = [0.998, 0.95, 0.85];
  // The levels alternate, so that no row is stored at its own position.
  const rows = Array.from({ length: 12 }, (_, row) => ({
    values: Float32Array.from({ length: WIDTH }, (_, i) => (row + 1) * (Math.sin(i * i + row) + Math.cos(i * row))),
    level: LEVELS[(2 * row + 1) % 3],
  }));
  const files = packTable('words', rows);
  const table = await loadEmbeddingTable('words', async (name) => Uint8Array.from(files[name]).buffer);
  for (const [row, { values, level }] of rows.entries()) {
    const read = new Float32Array(WIDTH);
    await table.load([row]);
    table.addRow(row, read, 0);
    expect(cosine(unit(read), unit(values))).toBeGreaterThan(leastCosine[level]);
    expect(Math.hypot(...read) / Math.hypot(...values)).toBeCloseTo(1, 2);
  }
});

test('a part of coarse rows is read once, and only when one of its rows is needed', async () => {
  const rows = Array.from({ length: ROWS_PER_PART + 3 }, (_, row) => ({
    values: Float32Array.from({ length: WIDTH }, (_, i) => Math.sin(i * i * (row + 1))),
    level: row === 0 ? 0 : 1,
  }));
  const [files, parts] = [packTable('words', rows), []];
  const table = await loadEmbeddingTable('words', async (name) => {
    if (name.includes('values')) parts.push(name);
    return Uint8Array.from(files[name]).buffer;
  });
  const last = rows.length - 1;
  await Promise.all([table.load([0, last - 1, last]), table.load([last])]);
  expect(parts).toEqual(['words/values-0-0.bin', 'words/values-1-1.bin']);
  const read = new Float32Array(WIDTH);
  table.addRow(last, read, 0);
  expect(cosine(unit(read), unit(rows[last].values))).toBeGreaterThan(0.95);
});
