import { setTimeout as sleep } from 'node:timers/promises';

const TIMEOUT_MS = 45_000;

/** Polls until `check` gives something truthy, and returns that. */
export async function until<Value>(
  what: string,
  check: () => Value | Promise<Value>,
): Promise<Exclude<NonNullable<Value>, false>> {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await sleep(40)) {
    const value = await check();
    if (value) return value as Exclude<NonNullable<Value>, false>;
  }
  throw new Error(`Timed out waiting for ${what}`);
}
