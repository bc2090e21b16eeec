import { delay } from 'es-toolkit';

const POLL_MS = 15;

/** Whether the condition came true in time. */
export async function waitFor(condition: () => unknown, limitMs: number): Promise<boolean> {
  const deadline = performance.now() + limitMs;
  while (!condition()) {
    if (performance.now() >= deadline) return false;
    await delay(POLL_MS);
  }
  return true;
}
