import { vi } from 'vitest';

/**
 * Runs `work` and kills the background at `step`: 0 is just before its first write, 1 is just after it, and so on. Then
 * restarts it, and returns whether the kill came before the work finished.
 */
export async function killedAt(user, step, work) {
  const write = user.store.write.bind(user.store);
  let left = step;
  const pass = () => {
    if (left-- <= 0) throw new Error('killed');
  };
  const spies = [
    vi.spyOn(console, 'error').mockImplementation(() => {}),
    vi.spyOn(user.store, 'write').mockImplementation(async (writes) => {
      if (writes.rows.size === 0) return;
      pass();
      await write(writes);
      pass();
    }),
  ];
  try {
    await work();
  } catch (error) {
    if (error.message !== 'killed') throw error;
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  user.restart();
  return left < 0;
}
