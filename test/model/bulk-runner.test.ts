import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createBulkRunner, TOKENS_BEFORE_GPU_TRIAL } from '../../src/model/bulk-runner';

const [CPU, GPU] = [1, 2];
const taking = (ms, answer) => () =>
  new Promise((resolve) => setTimeout(resolve, ms, { vector: Float32Array.of(answer) }));

function setUp({ gpuMs = 10, isCorrect = async () => true, hasAdapter = true } = {}) {
  const gpu = { run: vi.fn(taking(gpuMs, GPU)), stop: vi.fn() };
  const openGpu = vi.fn(async () => (hasAdapter ? gpu : undefined));
  const bulk = createBulkRunner({ cpu: taking(100, CPU), openGpu, isCorrect });
  async function answerer(tokens = TOKENS_BEFORE_GPU_TRIAL) {
    const outputs = bulk.run('retriever', { rows: 1, tokens });
    await vi.runAllTimersAsync();
    return (await outputs).vector[0];
  }
  return { gpu, openGpu, bulk, answerer };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a little work never opens the GPU', async () => {
  const { openGpu, answerer } = setUp();
  expect([await answerer(500), await answerer(500)]).toEqual([CPU, CPU]);
  expect(openGpu).not.toHaveBeenCalled();
});

test('much work moves to a correct, faster GPU', async () => {
  const { bulk, answerer } = setUp();
  expect([await answerer(), await answerer()]).toEqual([CPU, GPU]);
  expect(bulk.usesGpu()).toBe(true);
});

test.each([
  ['is missing', { hasAdapter: false }, 0],
  ['is slower', { gpuMs: 150 }, 1],
  ['gives wrong answers', { isCorrect: async () => false }, 1],
  ['fails to load', { isCorrect: () => Promise.reject(new Error('out of memory')) }, 1],
])('a GPU that %s is tried once and left', async (_, options, stops) => {
  const { gpu, openGpu, answerer } = setUp(options);
  expect([await answerer(), await answerer(), await answerer()]).toEqual([CPU, CPU, CPU]);
  expect(openGpu).toHaveBeenCalledOnce();
  expect(gpu.stop).toHaveBeenCalledTimes(stops);
});

test.each([
  ['an error', () => Promise.reject(new Error('device lost'))],
  ['zeros', taking(10, 0)],
  ['NaN', taking(10, NaN)],
])('after %s from a lost device, that batch and all later ones run on the CPU', async (_, lost) => {
  const { gpu, bulk, answerer } = setUp();
  expect([await answerer(), await answerer()]).toEqual([CPU, GPU]);
  gpu.run.mockImplementationOnce(lost);
  expect([await answerer(), await answerer()]).toEqual([CPU, CPU]);
  expect(gpu.stop).toHaveBeenCalledOnce();
  expect(bulk.usesGpu()).toBe(false);
});
