import { expect, test } from 'vitest';
import { LEVELS, loadEmbeddingTable, WIDTH } from '../../src/model/embedding-table';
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
    table.addRow(row, read, 0);
    expect(cosine(unit(read), unit(values))).toBeGreaterThan(leastCosine[level]);
    expect(Math.hypot(...read) / Math.hypot(...values)).toBeCloseTo(1, 2);
  }
});
