import { vi } from 'vitest';

/** Runs `work` with seeded randomness. Ids and keys are seeded too, because they break ties. */
export async function withSeed(seed, work) {
  let state = seed;
  const below = (count) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) % count;
  };
  const chance = {
    below,
    oneIn: (count) => below(count) === 0,
    pick: (items) => items[below(items.length || 1)],
    shuffled: (items) =>
      items
        .map((item) => [below(2 ** 30), item])
        .toSorted(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
  const spies = [
    vi
      .spyOn(crypto, 'randomUUID')
      .mockImplementation(() => 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => below(16).toString(16))),
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => (bytes.set(bytes.map(() => below(256))), bytes)),
  ];
  try {
    await work(chance);
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** Set `SEED` and `RUNS` to try other seeds or more of them. */
export const seeds = (count) =>
  Array.from({ length: Number(process.env.RUNS ?? count) }, (_, i) => Number(process.env.SEED ?? 1) + i);
