import { chunk } from 'es-toolkit';
import {
  HALF_BYTE_ZERO,
  LEVELS,
  partFile,
  ROWS_PER_PART,
  tableFiles,
  WIDTH,
  type Level,
  type TableName,
} from '../../src/model/embedding-table';
import { bytesOf } from './tensors';
import type { Files } from './write-files';

interface Row {
  values: Float32Array;
  level: Level;
}

/** For each level, the rounding step as a share of a row's typical value. Zipped, a value takes 5, 2.3 or 1.6 bits. */
const STEPS: Record<Level, number> = { 0: 0.15, 1: 0.9, 2: 1.6 };

const lengthOf = (values: Float32Array): number => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));

/** A scale needs no more precision than this, and the zeros at its end zip away. */
function shortened(scale: number): number {
  const unit = 2 ** (Math.floor(Math.log2(scale)) - 7);
  return Math.round(scale / unit) * unit;
}

function packRow({ values, level }: Row): { bytes: Uint8Array; scale: number } {
  const peak = level === 0 ? 127 : 7;
  const length = lengthOf(values);
  const unit = (STEPS[level] * length) / Math.sqrt(WIDTH);
  const rounded = values.map((value) => Math.max(-peak, Math.min(peak, Math.round(value / unit))));
  // Coarse rounding makes a vector longer, so the scale restores its length.
  const scale = shortened(length / lengthOf(rounded));
  if (level === 0) return { bytes: bytesOf(new Int8Array(rounded)), scale };
  const half = (i: number): number => rounded[i]! + HALF_BYTE_ZERO;
  return { bytes: new Uint8Array(WIDTH / 2).map((_, i) => half(2 * i) | (half(2 * i + 1) << 4)), scale };
}

/** Writes what `loadEmbeddingTable` reads. */
export function packTable(name: TableName, rows: Row[]): Files {
  const packed = rows.map((row) => ({ ...packRow(row), level: row.level }));
  const files = tableFiles(name);
  const parts = LEVELS.flatMap((level) => {
    const own = packed.filter((row) => row.level === level).map(({ bytes }) => bytes);
    return chunk(own, ROWS_PER_PART).map((bytes, part) => [partFile(name, level, part), Buffer.concat(bytes)]);
  });
  return {
    ...Object.fromEntries(parts),
    [files.scales]: bytesOf(Float32Array.from(packed, ({ scale }) => scale)),
    [files.levels]: Uint8Array.from(packed, ({ level }) => level),
  };
}
