import pLimit from 'p-limit';
import { expect, it, vi } from 'vitest';
import { mergeWaitingCalls } from './merge-calls';

it('merges the calls that wait, and gives each its own results', async () => {
  let finishFirst;
  const run = vi.fn(async (numbers) => {
    if (!finishFirst) await new Promise((resolve) => (finishFirst = resolve));
    return numbers.map((number) => -number);
  });
  const call = mergeWaitingCalls(pLimit(1), run);
  const first = call([1]);
  await vi.waitFor(() => expect(run).toHaveBeenCalled());
  const later = [call([2, 3]), call([4])];
  finishFirst();
  expect(await Promise.all([first, ...later])).toEqual([[-1], [-2, -3], [-4]]);
  expect(run.mock.calls).toEqual([[[1]], [[2, 3, 4]]]);
});

it('rejects every call of a failed run, and no later one', async () => {
  const run = vi.fn(async (numbers) => numbers).mockRejectedValueOnce(new Error('crash'));
  const call = mergeWaitingCalls(pLimit(1), run);
  expect(await Promise.allSettled([call([1]), call([2])])).toMatchObject([
    { status: 'rejected' },
    { status: 'rejected' },
  ]);
  expect(await call([3])).toEqual([3]);
});
