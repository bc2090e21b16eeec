// A table of quantised vectors. Each row has a scale and a level of precision: at level 0 a value takes a byte, and at
// the coarser levels half a byte. Each level's rows are stored in order, in parts. Coarse rows are rare in text, so
// their parts can be read later.
import { range } from 'es-toolkit';
import type { ReadFile } from './files';

export const WIDTH = 384;
export const LEVELS = [0, 1, 2] as const;
export type Level = (typeof LEVELS)[number];
/** Half a byte holds a value from -7 to 7, with this added. */
export const HALF_BYTE_ZERO = 8;
export const ROWS_PER_PART = 4096;

export type TableName = 'words' | 'positions';

export const tableFiles = (name: TableName): Record<'scales' | 'levels', string> => ({
  scales: `${name}/scales.bin`,
  levels: `${name}/levels.bin`,
});

export const partFile = (name: TableName, level: number, part: number): string => `${name}/values-${level}-${part}.bin`;

export interface EmbeddingTable {
  /** Reads the parts that these rows are in. Those of level 0 have been read already. */
  load(rows: number[]): Promise<void>;
  loadLevel(level: Level): Promise<unknown>;
  /** Adds a loaded row to `target`, from `offset` on. */
  addRow(row: number, target: Float32Array, offset: number): void;
}

/** Each row's place among the rows of its level, and how many rows each level has. */
function placesOf(levels: Uint8Array): { places: Int32Array; counts: number[] } {
  const places = new Int32Array(levels.length);
  const counts = LEVELS.map(() => 0);
  for (let row = 0; row < levels.length; row++) places[row] = counts[levels[row]!]!++;
  return { places, counts };
}

export async function loadEmbeddingTable(name: TableName, read: ReadFile): Promise<EmbeddingTable> {
  const files = tableFiles(name);
  const [scales, levels] = await Promise.all([
    read(files.scales).then((bytes) => new Float32Array(bytes)),
    read(files.levels).then((bytes) => new Uint8Array(bytes)),
  ]);
  const { places, counts } = placesOf(levels);
  const partOf = (row: number): number => Math.floor(places[row]! / ROWS_PER_PART);
  // Both are by level, and then by part.
  const parts = LEVELS.map((): Int8Array[] => []);
  const reads = LEVELS.map((): Promise<unknown>[] => []);
  const loadPart = (level: number, part: number): Promise<unknown> =>
    (reads[level]![part] ??= read(partFile(name, level, part)).then(
      (bytes) => (parts[level]![part] = new Int8Array(bytes)),
    ));
  const loadLevel = (level: Level): Promise<unknown> =>
    Promise.all(range(Math.ceil(counts[level]! / ROWS_PER_PART)).map((part) => loadPart(level, part)));
  await loadLevel(0);

  return {
    loadLevel,
    async load(rows) {
      await Promise.all(new Set(rows.map((row) => loadPart(levels[row]!, partOf(row)))));
    },
    addRow(row, target, offset) {
      const [level, scale] = [levels[row]!, scales[row]!];
      const values = parts[level]![partOf(row)]!;
      const start = (places[row]! % ROWS_PER_PART) * (level === 0 ? WIDTH : WIDTH / 2);
      const halfByte = (i: number): number => ((values[start + (i >> 1)]! >> (4 * (i & 1))) & 15) - HALF_BYTE_ZERO;
      for (let i = 0; i < WIDTH; i++) target[offset + i]! += scale * (level === 0 ? values[start + i]! : halfByte(i));
    },
  };
}
