import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createBulkRunner, TOKENS_BEFORE_GPU_TRIAL } from '../../src/model/bulk-runner';

const [CPU, GPU] = [1, 2];
const answerAfter = (ms, answer) => () =>
  new Promise((resolve) => setTimeout(resolve, ms, { vector: Float32Array.of(answer) }));

function setUp({ gpuMs = 10, isCorrect = async () => true, hasAdapter = true } = {}) {
  const gpu = { run: vi.fn(answerAfter(gpuMs, GPU)), stop: vi.fn() };
  const openGpu = vi.fn(async () => (hasAdapter ? gpu : undefined));
  const bulk = createBulkRunner({ cpu: answerAfter(100, CPU), openGpu, isCorrect });
  async function deviceThatAnswers(tokens = TOKENS_BEFORE_GPU_TRIAL) {
    const outputs = bulk.run('retriever', { rows: 1, tokens });
    await vi.runAllTimersAsync();
    return (await outputs).vector[0];
  }
  return { gpu, openGpu, bulk, answerer: deviceThatAnswers };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a small workload never opens the GPU', async () => {
  const { openGpu, answerer: deviceThatAnswers } = setUp();
  expect([await deviceThatAnswers(500), await deviceThatAnswers(500)]).toEqual([CPU, CPU]);
  expect(openGpu).not.toHaveBeenCalled();
});

test('a large workload moves to a GPU that is correct and faster', async () => {
  const { bulk, answerer: deviceThatAnswers } = setUp();
  expect([await deviceThatAnswers(), await deviceThatAnswers()]).toEqual([CPU, GPU]);
  expect(bulk.usesGpu()).toBe(true);
});

test.each([
  ['is missing', { hasAdapter: false }, 0],
  ['is slower', { gpuMs: 150 }, 1],
  ['gives wrong answers', { isCorrect: async () => false }, 1],
  ['fails to load', { isCorrect: () => Promise.reject(new Error('out of memory')) }, 1],
])('a GPU that %s is tried once and not used', async (_, options, stops) => {
  const { gpu, openGpu, answerer: deviceThatAnswers } = setUp(options);
  expect([await deviceThatAnswers(), await deviceThatAnswers(), await deviceThatAnswers()]).toEqual([CPU, CPU, CPU]);
  expect(openGpu).toHaveBeenCalledOnce();
  expect(gpu.stop).toHaveBeenCalledTimes(stops);
});

test.each([
  ['an error', () => Promise.reject(new Error('device lost'))],
  ['zeros', answerAfter(10, 0)],
  ['NaN', answerAfter(10, NaN)],
])('after %s from a lost device, that batch and all later ones run on the CPU', async (_, lost) => {
  const { gpu, bulk, answerer: deviceThatAnswers } = setUp();
  expect([await deviceThatAnswers(), await deviceThatAnswers()]).toEqual([CPU, GPU]);
  gpu.run.mockImplementationOnce(lost);
  expect([await deviceThatAnswers(), await deviceThatAnswers()]).toEqual([CPU, CPU]);
  expect(gpu.stop).toHaveBeenCalledOnce();
  expect(bulk.usesGpu()).toBe(false);
});
