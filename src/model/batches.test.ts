import { expect, it } from 'vitest';
import { inBatches } from './batches';

const table = { addRow() {}, load() {} };

/** Each row's output is the number of its tokens that are not padding. */
async function runOn(device, lengths) {
  const shapes = [];
  const run = async (_, { rows, tokens, mask }) => {
    shapes.push([rows, tokens]);
    const count = (row) => mask.subarray(row * tokens, (row + 1) * tokens).filter(Boolean).length;
    return { relation: Float32Array.from({ length: rows }, (__, row) => count(row)) };
  };
  const sequences = lengths.map((length) => ({ ids: Array(length).fill(5), types: Array(length).fill(0) }));
  const outputs = await inBatches(run, device, { words: table, positions: table })('reader', sequences);
  expect(outputs.map(({ relation }) => relation[0])).toEqual(lengths);
  return shapes.map((shape) => shape.join('×'));
}

it('gives the CPU small batches with little padding', async () => {
  expect(await runOn('cpu', [40, 150, 42, 90, 150, 150])).toEqual(['2×150', '1×150', '1×90', '2×42']);
});

it('gives the GPU few batches, of a limited size', async () => {
  expect(await runOn('webgpu', [40, 150, 42, 90, 150, 150])).toEqual(['6×150']);
  expect(await runOn('webgpu', Array(10).fill(511))).toEqual(['8×511', '2×511']);
});
