const POLL_MS = 15;

export const sleep = (ms: number): Promise<undefined> => new Promise((resolve) => setTimeout(resolve, ms));

/** Whether the condition came true in time. */
export async function waitFor(condition: () => unknown, limitMs: number): Promise<boolean> {
  const deadline = performance.now() + limitMs;
  while (!condition()) {
    if (performance.now() >= deadline) return false;
    await sleep(POLL_MS);
  }
  return true;
}
