// A table of quantised vectors. Each row has a scale and a level of precision: at level 0 a value takes a byte, and at
// the coarser levels half a byte. Rows are stored level by level, because like bytes zip better together.
import type { ReadFile } from './files';

export const WIDTH = 384;
export const LEVELS = [0, 1, 2] as const;
export type Level = (typeof LEVELS)[number];
/** Half a byte holds a value from -7 to 7, with this added. */
export const HALF_BYTE_ZERO = 8;

export type TableName = 'words' | 'positions';

export const tableFiles = (name: TableName): Record<'values' | 'scales' | 'levels', string> => ({
  values: `${name}/values.bin`,
  scales: `${name}/scales.bin`,
  levels: `${name}/levels.bin`,
});

export interface EmbeddingTable {
  /** Adds a row to `target`, from `offset` on. */
  addRow(row: number, target: Float32Array, offset: number): void;
}

function rowStarts(levels: Uint8Array): Int32Array {
  const starts = new Int32Array(levels.length);
  let next = 0;
  for (const level of LEVELS) {
    for (let row = levels.indexOf(level); row >= 0; row = levels.indexOf(level, row + 1)) {
      starts[row] = next;
      next += level === 0 ? WIDTH : WIDTH / 2;
    }
  }
  return starts;
}

export async function loadEmbeddingTable(name: TableName, read: ReadFile): Promise<EmbeddingTable> {
  const files = tableFiles(name);
  const [values, scales, levels] = await Promise.all([
    read(files.values).then((bytes) => new Int8Array(bytes)),
    read(files.scales).then((bytes) => new Float32Array(bytes)),
    read(files.levels).then((bytes) => new Uint8Array(bytes)),
  ]);
  const starts = rowStarts(levels);
  const halfByte = (start: number, i: number): number =>
    ((values[start + (i >> 1)]! >> (4 * (i & 1))) & 15) - HALF_BYTE_ZERO;
  return {
    addRow(row, target, offset) {
      const [start, scale] = [starts[row]!, scales[row]!];
      for (let i = 0; i < WIDTH; i++)
        target[offset + i]! += scale * (levels[row] === 0 ? values[start + i]! : halfByte(start, i));
    },
  };
}
