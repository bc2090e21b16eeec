import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createBulkRunner, TOKENS_BEFORE_GPU_TRIAL } from '../../src/model/bulk-runner';

const [CPU, GPU] = [1, 2];
const answerAfter = (ms, answer) => () =>
  new Promise((resolve) => setTimeout(resolve, ms, [{ vector: Float32Array.of(answer) }]));

function setUp({ gpuMs = 10, isCorrect = async () => true, hasAdapter = true } = {}) {
  const gpu = { encode: vi.fn(answerAfter(gpuMs, GPU)), stop: vi.fn() };
  const openGpu = vi.fn(async () => (hasAdapter ? gpu : undefined));
  const bulk = createBulkRunner({ cpu: answerAfter(100, CPU), openGpu, isCorrect });
  async function deviceThatAnswers(tokens = TOKENS_BEFORE_GPU_TRIAL) {
    const outputs = bulk.encode('retriever', [{ ids: Array(tokens) }]);
    await vi.runAllTimersAsync();
    return (await outputs)[0].vector[0];
  }
  return { gpu, openGpu, bulk, deviceThatAnswers };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a small workload never opens the GPU', async () => {
  const { openGpu, deviceThatAnswers } = setUp();
  expect([await deviceThatAnswers(500), await deviceThatAnswers(500)]).toEqual([CPU, CPU]);
  expect(openGpu).not.toHaveBeenCalled();
});

test('a long chat never opens the GPU, because it has pauses', async () => {
  const { openGpu, deviceThatAnswers } = setUp();
  for (let message = 0; message < 30; message++) {
    await deviceThatAnswers(1000);
    await vi.advanceTimersByTimeAsync(10_000);
  }
  expect(openGpu).not.toHaveBeenCalled();
});

test('a GPU that is slow to start a run is used if it is faster on a large batch', async () => {
  const { bulk, deviceThatAnswers } = setUp({ gpuMs: 150 });
  for (let tokens = 0; tokens < TOKENS_BEFORE_GPU_TRIAL; tokens += 100) await deviceThatAnswers(100);
  expect(bulk.usesGpu()).toBe(true);
});

test('a large workload moves to a GPU that is correct and faster', async () => {
  const { bulk, deviceThatAnswers } = setUp();
  expect([await deviceThatAnswers(), await deviceThatAnswers()]).toEqual([CPU, GPU]);
  expect(bulk.usesGpu()).toBe(true);
});

test.each([
  ['is missing', { hasAdapter: false }, 0],
  ['is slower', { gpuMs: 150 }, 1],
  ['gives wrong answers', { isCorrect: async () => false }, 1],
  ['fails to load', { isCorrect: () => Promise.reject(new Error('out of memory')) }, 1],
])('a GPU that %s is tried once and not used', async (_, options, stops) => {
  const { gpu, openGpu, deviceThatAnswers } = setUp(options);
  expect([await deviceThatAnswers(), await deviceThatAnswers(), await deviceThatAnswers()]).toEqual([CPU, CPU, CPU]);
  expect(openGpu).toHaveBeenCalledOnce();
  expect(gpu.stop).toHaveBeenCalledTimes(stops);
});

test.each([
  ['an error', () => Promise.reject(new Error('device lost'))],
  ['zeros', answerAfter(10, 0)],
  ['NaN', answerAfter(10, NaN)],
])('after %s from a lost device, that call and all later ones run on the CPU', async (_, lost) => {
  const { gpu, bulk, deviceThatAnswers } = setUp();
  expect([await deviceThatAnswers(), await deviceThatAnswers()]).toEqual([CPU, GPU]);
  gpu.encode.mockImplementationOnce(lost);
  expect([await deviceThatAnswers(), await deviceThatAnswers()]).toEqual([CPU, CPU]);
  expect(gpu.stop).toHaveBeenCalledOnce();
  expect(bulk.usesGpu()).toBe(false);
});
