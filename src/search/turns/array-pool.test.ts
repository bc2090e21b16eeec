import { expect, test } from 'vitest';
import { ArrayPool } from './array-pool';

const takeFilled = async (pool, Type, length) => pool.take(Type, length).fill(7);

test('a later use gets the same memory, set to zero, also after an error', async () => {
  const { buffer } = await ArrayPool.use((pool) => takeFilled(pool, Float64Array, 100));
  await expect(
    ArrayPool.use((pool) => takeFilled(pool, Uint8Array, 5).then(() => Promise.reject('failed'))),
  ).rejects.toBe('failed');
  await ArrayPool.use(async (pool) => {
    const numbers = pool.take(Int32Array, 200);
    expect(numbers.buffer).toBe(buffer);
    expect(numbers).toEqual(new Int32Array(200));
  });
  expect(await ArrayPool.use(async (pool) => pool.take(Int32Array, 5000).length)).toBe(5000);
});

test('uses that overlap share no memory', async () => {
  await ArrayPool.use(async (outer) => {
    const numbers = await takeFilled(outer, Uint8Array, 3);
    await ArrayPool.use(async (inner) => inner.take(Uint8Array, 3).fill(1));
    expect([...numbers]).toEqual([7, 7, 7]);
  });
});
